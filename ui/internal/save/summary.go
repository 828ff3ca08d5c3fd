package save

import (
	"context"
	"fmt"

	"altair/game/profile"
	"altair/ui/internal/save/archive"
)

// PlayerSummary is one player's files, as they stood at a moment.
type PlayerSummary struct {
	Name     string // empty if there is none yet
	Progress profile.Progress
	History  archive.Summary
	Notice   string // of damage, which the next launch mends

	info playerInfo // with no key until the player's first launch
}

// ReadPlayerSummary takes no lock and changes nothing, so it works while a game is running. Players count from 1.
func (f Folder) ReadPlayerSummary(ctx context.Context, number int) (summary PlayerSummary, err error) {
	files := playerFiles{f, number}
	switch found, err := profileFormat.LoadReadOnly(files.profilePath()); {
	case err != nil:
		return PlayerSummary{}, fmt.Errorf("%s cannot be read: %w", files.profilePath(), err)
	case !found.Found && found.Notice != "":
		return PlayerSummary{}, fmt.Errorf("%s is damaged, and there is no good copy: import one, or play to begin anew", files.profilePath())
	case !found.Found && number > 1:
		return PlayerSummary{}, fmt.Errorf("there is no player %d in %s", number, f)
	default:
		summary = PlayerSummary{Progress: found.Value.Progress, info: files.withNameAndClass(found.Value.playerInfo)}
		if found.Notice != "" {
			summary.Notice = "The profile is damaged or missing. This is its last good copy, which the next launch restores."
		}
	}
	summary.Name = summary.info.Name
	summary.History, err = archive.Read(ctx, files.historyPath(), nil)
	return summary, err
}
