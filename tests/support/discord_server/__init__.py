"""A stand-in for Discord on loopback, which the real process reaches over HTTP and the gateway.

Where Discord's documentation is silent it takes the reading that refuses more.
"""
