"""One module for each subcommand of `tableside`."""
