-- The ledger only grows. Rows go only with their server.
-- A note may be cleared, because it can hold the name of someone who asks to be erased.
CREATE TRIGGER `entries_never_change`
BEFORE UPDATE OF `id`, `server_id`, `book`, `kind`, `key`, `at`, `counts_at`, `booked_by`, `evening_id`, `turn`,
	`import_id`, `reverses`, `corrects`, `pot`, `rules`, `result`, `record` ON `entries`
BEGIN
	SELECT RAISE(ABORT, 'An entry never changes: book a reversal.');
END;
--> statement-breakpoint
CREATE TRIGGER `postings_never_change` BEFORE UPDATE ON `postings`
BEGIN
	SELECT RAISE(ABORT, 'A posting never changes: book a reversal.');
END;
