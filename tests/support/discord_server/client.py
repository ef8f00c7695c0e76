"""What a member does in Discord's app. Each returns its interaction at once, without waiting for the bot."""

from tests.support.discord_server.model import COMMAND, COMPONENT, FORM, LOADING, Interaction


def slash(server, user, channel, command, /, **values):
    """Only a command that the bot has registered, such as "game start"."""
    top, *path = command.split()
    declared = registered = next(each for each in server.commands if each["name"] == top)
    data = innermost = {"id": registered["id"], "name": top, "type": 1}
    for name in path:
        declared = next(each for each in declared["options"] if each["name"] == name)
        innermost["options"] = [{"name": name, "type": declared["type"]}]
        innermost = innermost["options"][0]
    types = {option["name"]: option["type"] for option in declared.get("options", ())}
    innermost["options"] = [{"name": key, "type": types[key], "value": values[key]} for key in values]
    interaction = Interaction(COMMAND, user, channel, data)
    assert interaction.context in registered["contexts"], f"/{top} is not offered here"
    assert int(interaction.by_user_install) in registered["integration_types"], f"/{top} is not installed"
    return server.interact(interaction)


def use(server, user, message, control):
    """Press a button, or pick a menu's option. The control is one of `tests.support.reading.controls`."""
    data = {"custom_id": control.custom_id, "component_type": 2}
    if control.value is not None:
        data |= {"component_type": 3, "values": [control.value]}
    return server.interact(Interaction(COMPONENT, user, message.channel, data, message))


def submit(server, opened, *typed):
    """Fill in the text inputs of the form that an interaction opened."""
    inputs = [
        {"type": label["type"], "component": {**label["component"], "value": text}}
        for label, text in zip(opened.answer["components"], typed, strict=True)
    ]
    data = {"custom_id": opened.answer["custom_id"], "components": inputs}
    return server.interact(Interaction(FORM, opened.user, opened.channel, data, opened.message))


async def reply(server, interaction):
    """Wait for the message with which the bot answers."""
    await server.until(lambda: interaction.replies and not interaction.replies[-1].flags & LOADING)
    return interaction.replies[-1]
