language-name = Français
series = { $first } et { $last }
