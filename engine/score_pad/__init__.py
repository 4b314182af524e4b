"""A score pad for games that are scored in rounds. Nothing is imported here, to spare the device's heap."""
