"""NUCARD. Nothing is imported here, so that the device loads only the parts it uses."""
