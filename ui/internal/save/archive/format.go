package archive

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"time"

	"altair/data/store"
	"altair/game/history"
)

var nightFormat = store.Format[history.Night]{
	Title: "history", Heading: "One night of ALTAIR. Moments are in Unix seconds.",
	Version: 1, Largest: 2 << 20, Check: (*history.Night).Check,
}

var indexFormat = store.Format[index]{
	Title: "list of bests", Heading: "Personal bests and the latest nights. If this is lost, it is made anew from the nights.",
	Version: 1, Largest: 1 << 20, Check: (*index).check,
}

// index is all that filing a run needs to know of the other nights.
type index struct {
	Bests  history.Bests  `toml:"bests,omitempty"`
	Recent history.Recent `toml:"recent,omitempty"`
}

func (x *index) check() error {
	for _, outline := range x.Recent {
		if !nightName.MatchString(outline.Name) {
			return fmt.Errorf("%.40q is not the name of a night", outline.Name)
		}
	}
	return nil
}

var nightName = regexp.MustCompile(`^\d{4}-\d\d-\d\d-[0-9a-f]{12}$`)

// nameFor names a night after its first run.
func nameFor(first *history.Run) string {
	const lastMoment = 1 << 37 // in a year of four digits
	sum := sha256.Sum256([]byte(first.ID))
	return fmt.Sprintf("%s-%x", time.Unix(min(max(first.Began, 0), lastMoment), 0).UTC().Format(time.DateOnly), sum[:6])
}
