"""One person against bots. These screens serve every game that has a `practice` package of its own."""

IS_PRACTICE = True
