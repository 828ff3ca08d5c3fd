package history

import (
	"slices"

	"altair/game/profile"
)

// BestCategory is something that a player can have a best in.
type BestCategory struct {
	Key, Title  string
	isDuration  bool
	countsKills bool // it counts enemies, so a swarm would put it out of Survival's reach
	value       func(*PlayerResult) int64
}

// BestCategories is all of them, in the order in which they are shown.
var BestCategories = []BestCategory{
	{Key: "alive", Title: "Time alive", isDuration: true, value: func(p *PlayerResult) int64 { return int64(p.AliveSeconds) }},
	{Key: "level", Title: "Level", value: func(p *PlayerResult) int64 { return int64(p.Level) }},
	{Key: "kills", Title: "Kills", countsKills: true, value: func(p *PlayerResult) int64 { return int64(p.Kills) }},
	{Key: "damage", Title: "Damage", value: func(p *PlayerResult) int64 { return p.Damage }},
	{Key: "coins", Title: "Coins", value: func(p *PlayerResult) int64 { return int64(p.Coins) }},
}

// FormatValue writes a value of the feat.
func (c *BestCategory) FormatValue(value int64) string {
	if c.isDuration {
		return FormatClock(int32(value))
	}
	return english.Sprint(value)
}

// Record is a feat with a class, and the best that stood before it.
type Record struct {
	Class    string `toml:"class"`
	Category string `toml:"feat"`
	Value    int64  `toml:"value"`
	Previous int64  `toml:"was"`
}

// Best is a record that still stands.
type Best struct {
	Record
	Run profile.RunID `toml:"run"`
}

// Bests is one player's, from Survival runs that pay.
type Bests []Best

// Get is zero for a class that has not been played.
func (b *Bests) Get(class, category string) Best {
	if i := b.index(class, category); i >= 0 {
		return (*b)[i]
	}
	return Best{}
}

func (b *Bests) index(class, category string) int {
	return slices.IndexFunc(*b, func(best Best) bool { return best.Class == class && best.Category == category })
}

// Update takes in a run, and returns the records that it broke. A first run with a class breaks none,
// and a run that is noted again does not compete with itself.
func (b *Bests) Update(run *Run) (broken []Record) {
	local := run.LocalPlayer()
	if local == nil || !run.Paid || run.Kind != Survival {
		return nil
	}
	for _, category := range BestCategories {
		if category.countsKills && run.Swarm {
			continue
		}
		i := b.index(local.Class, category.Key)
		if i < 0 {
			i, *b = len(*b), append(*b, Best{Record{Class: local.Class, Category: category.Key}, run.ID})
		}
		best := &(*b)[i]
		if value := category.value(local); value > best.Value {
			if best.Run != run.ID {
				best.Previous, best.Run = best.Value, run.ID
			}
			best.Value = value
		}
		if best.Run == run.ID && best.Previous > 0 {
			broken = append(broken, best.Record)
		}
	}
	return broken
}

// BrokenRecords is those broken in the night. One that fell twice is told once, from its first mark to its last.
func (n *Night) BrokenRecords() (records []Record) {
	for i := range n.Runs {
		for _, record := range n.Runs[i].Records {
			at := slices.IndexFunc(records, func(r Record) bool { return r.Class == record.Class && r.Category == record.Category })
			if at < 0 {
				records = append(records, record)
			} else {
				records[at].Value = max(records[at].Value, record.Value)
			}
		}
	}
	return records
}
