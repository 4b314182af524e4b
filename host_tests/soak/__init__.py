"""A long random run of the whole device, against a model of who holds each score. See docs/soak.md."""
