package home

import (
	"context"
	"fmt"

	"altair/game/profile"
	"altair/ui/internal/save/archive"
)

// Survey is one player's files, as they stood at a moment.
type Survey struct {
	Name     string // empty if there is none yet
	Progress profile.Progress
	Past     archive.Past
	Notice   string // of damage, which the next launch mends

	person person // with no key until the player's first launch
}

// Survey takes no lock and changes nothing, so it works while a game is running. Players count from 1.
func (f Folder) Survey(ctx context.Context, number int) (survey Survey, err error) {
	at := place{f, number}
	switch found, err := profileFormat.Peek(at.profilePath()); {
	case err != nil:
		return Survey{}, fmt.Errorf("%s cannot be read: %w", at.profilePath(), err)
	case !found.Found && found.Notice != "":
		return Survey{}, fmt.Errorf("%s is damaged, and there is no good copy: import one, or play to begin anew", at.profilePath())
	case !found.Found && number > 1:
		return Survey{}, fmt.Errorf("there is no player %d in %s", number, f)
	default:
		survey = Survey{Progress: found.Value.Progress, person: at.withChoices(found.Value.person)}
		if found.Notice != "" {
			survey.Notice = "The profile is damaged or missing. This is its last good copy, which the next launch restores."
		}
	}
	survey.Name = survey.person.Name
	survey.Past, err = archive.Read(ctx, at.historyPath(), nil)
	return survey, err
}
