"""One person against bots. The screens serve both games; a module for each game says what differs."""
