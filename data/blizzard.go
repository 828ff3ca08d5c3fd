package data

import "altair/data/fixed"

// Blizzard is a stage's storm, from which only a lit shelter protects. docs/mod/stages.md explains each key.
type Blizzard struct {
	From     fixed.Ticks // from the start of the run to the first warning
	Calm     fixed.Ticks // from the end of a storm to the next warning
	Warning  fixed.Ticks
	Duration fixed.Ticks `toml:"lasts"` // 0 on a stage with no blizzard
	Distance fixed.Num
	Reach    fixed.Num
	Radius   fixed.Num
	Status   Ref[StatusID]
	Cold     fixed.Num `check:"few"`
}
