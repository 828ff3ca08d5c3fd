package save

import "slices"

// migrate updates a profile of version 3, whose game had one stage. The keys and the time are that release's, so they do not follow
// the rules.
func (s *profileFile) migrate() {
	const tenMinutes = 10 * 60
	// Time alive leaves out time spent downed or before dropping in. These classes prove being alive at 10:00 or later anyway.
	isProof := func(class string) bool {
		return class == "plague-doctor" || class == "chronomancer" || class == "hemomancer"
	}
	s.RecordTimeOn("moor", s.UnlockProgress.AliveSeconds)
	if s.UnlockProgress.AliveSeconds >= tenMinutes || slices.ContainsFunc(s.Classes, isProof) {
		s.Stages = []string{"fen"}
	}
}
