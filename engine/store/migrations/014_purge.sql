-- The bot's own job, which deletes what has been kept long enough. It is only ever put off, never done.
INSERT INTO outbox VALUES ('bot', 0, 'purge', '', 0, '{}', '', NULL, 0, 0);
