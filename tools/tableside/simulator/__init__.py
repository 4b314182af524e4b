"""The device without a device: the unmodified firmware on modelled pins, panel and flash."""
