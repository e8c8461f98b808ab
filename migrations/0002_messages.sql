CREATE TABLE `messages` (
	`kind` text NOT NULL,
	`subject` integer NOT NULL,
	`server_id` text NOT NULL,
	`channel_id` text NOT NULL,
	`language` text NOT NULL,
	`details` text,
	`owed` integer DEFAULT 0 NOT NULL,
	`place` integer,
	`ping` text,
	`unconfirmed` text,
	`address` text,
	`posted_at` integer,
	`shown` text,
	`replaced` text,
	PRIMARY KEY(`kind`, `subject`),
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `messages_by_server` ON `messages` (`server_id`,`posted_at`);--> statement-breakpoint
CREATE INDEX `messages_owed` ON `messages` (`channel_id`,`place`) WHERE owed > 0;--> statement-breakpoint
-- Messages that were posted before this table existed go on being edited.
INSERT INTO `messages` (`kind`, `subject`, `server_id`, `channel_id`, `language`, `address`)
SELECT 'sheet', e.id, e.server_id, e.channel_id, e.language, s.messages ->> '$.sheet'
FROM `sheets` s JOIN `evenings` e ON e.id = s.evening_id
WHERE json_valid(s.messages) AND s.messages ->> '$.sheet' IS NOT NULL;
--> statement-breakpoint
INSERT INTO `messages` (`kind`, `subject`, `server_id`, `channel_id`, `language`, `address`)
SELECT 'receipt', s.messages ->> '$.receipt.entry', e.server_id, e.channel_id, e.language, s.messages ->> '$.receipt.address'
FROM `sheets` s JOIN `evenings` e ON e.id = s.evening_id
WHERE json_valid(s.messages) AND s.messages ->> '$.receipt' IS NOT NULL;
--> statement-breakpoint
INSERT INTO `messages` (`kind`, `subject`, `server_id`, `channel_id`, `language`, `owed`, `address`)
SELECT 'board', t.id, t.server_id, t.channel_id, e.language, 1, iif(json_valid(t.messages), t.messages ->> '$.board', NULL)
FROM `tables` t JOIN `evenings` e ON e.id = t.evening_id
WHERE t.closed IS NULL OR t.closed NOT IN ('unreadable', 'unreachable');
--> statement-breakpoint
UPDATE `messages` SET `place` = 1 WHERE `address` IS NULL;
--> statement-breakpoint
INSERT INTO `messages` (`kind`, `subject`, `server_id`, `channel_id`, `language`, `owed`, `address`)
SELECT 'reminder', t.id, t.server_id, t.channel_id, e.language, 1, t.messages ->> '$.reminder'
FROM `tables` t JOIN `evenings` e ON e.id = t.evening_id
WHERE json_valid(t.messages) AND t.messages ->> '$.reminder' IS NOT NULL;
--> statement-breakpoint
-- A hand that was booked but not yet announced still gets its result.
INSERT INTO `messages` (`kind`, `subject`, `server_id`, `channel_id`, `language`, `owed`, `place`, `details`)
SELECT 'result', t.state ->> '$.round.entry', t.server_id, t.channel_id, e.language, 1, 2,
	json_object('table', t.id, 'number', t.state ->> '$.round.number', 'closed', t.closed)
FROM `tables` t JOIN `evenings` e ON e.id = t.evening_id
WHERE json_valid(t.state) AND json_valid(t.messages) AND t.state ->> '$.round.entry' IS NOT NULL
	AND t.state ->> '$.round.number' > coalesce(t.messages ->> '$.announced', 0);
