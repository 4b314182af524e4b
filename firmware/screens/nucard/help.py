"""NUCARD's help. Its pages are in help.txt."""

from .. import help


class Topic(help.Topic):
    topics = help.TopicFile("/nucard-help.txt")


class Help(help.Contents):
    topic = Topic
