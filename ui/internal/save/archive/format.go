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
	Title: "history", HeaderComment: "One night of ALTAIR. Moments are in Unix seconds.",
	Version: 1, MaxSize: 2 << 20, Check: (*history.Night).Check,
}

var indexFormat = store.Format[index]{
	Title: "list of bests", HeaderComment: "Personal bests and the latest nights. If this is lost, it is made anew from the nights.",
	Version: 1, MaxSize: 1 << 20, Check: (*index).validate,
}

// index is all that filing a run needs to know of the other nights.
type index struct {
	Bests  history.Bests        `toml:"bests,omitempty"`
	Recent history.RecentNights `toml:"recent,omitempty"`
}

func (x *index) validate() error {
	for _, outline := range x.Recent {
		if !nightNamePattern.MatchString(outline.Name) {
			return fmt.Errorf("%.40q is not the name of a night", outline.Name)
		}
	}
	return nil
}

var nightNamePattern = regexp.MustCompile(`^\d{4}-\d\d-\d\d-[0-9a-f]{12}$`)

// nightFileName names a night after its first run.
func nightFileName(first *history.Run) string {
	const maxUnixTime = 1 << 37 // in a year of four digits
	sum := sha256.Sum256([]byte(first.ID))
	return fmt.Sprintf("%s-%x", time.Unix(min(max(first.StartTime, 0), maxUnixTime), 0).UTC().Format(time.DateOnly), sum[:6])
}
