CREATE TABLE `turns` (
	`evening_id` integer NOT NULL,
	`serial` integer NOT NULL,
	`position` integer NOT NULL,
	`number` integer,
	`book` text NOT NULL,
	`at` integer NOT NULL,
	`facts` text NOT NULL,
	PRIMARY KEY(`evening_id`, `serial`),
	FOREIGN KEY (`evening_id`) REFERENCES `evenings`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `entries` ADD `revision` integer;--> statement-breakpoint
ALTER TABLE `evenings` ADD `revision` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `evenings` ADD `touched_at` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
-- An evening under way keeps its last seating, placed after the hand at which it was given.
-- Its other turns are read from its entries when it is first opened.
INSERT INTO `turns` (`evening_id`, `serial`, `position`, `book`, `at`, `facts`)
SELECT evening_id, 0, seated_after, 'real', touched_at,
	json_object('seating', json(line_up), 'holders', json_array(), 'outcome', json_object('kind', 'seated'))
FROM `sheets`;
--> statement-breakpoint
UPDATE `evenings` SET `touched_at` = s.touched_at FROM `sheets` s WHERE s.evening_id = `evenings`.id;
--> statement-breakpoint
DROP TABLE `sheets`;
--> statement-breakpoint
CREATE TRIGGER `entries_keep_their_revision` BEFORE UPDATE OF `revision` ON `entries`
BEGIN
	SELECT RAISE(ABORT, 'An entry never changes: book a reversal.');
END;
