language-name = English
series = { $first } and { $last }
