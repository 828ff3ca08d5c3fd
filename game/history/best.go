package history

import (
	"slices"

	"altair/game/profile"
)

// Feat is something that a player can have a best in.
type Feat struct {
	Key, Title string
	timed      bool
	counted    bool // it counts enemies, so a swarm would put it out of Survival's reach
	of         func(*Line) int64
}

// Feats is all of them, in the order in which they are shown.
var Feats = []Feat{
	{Key: "alive", Title: "Time alive", timed: true, of: func(l *Line) int64 { return int64(l.Alive) }},
	{Key: "level", Title: "Level", of: func(l *Line) int64 { return int64(l.Level) }},
	{Key: "kills", Title: "Kills", counted: true, of: func(l *Line) int64 { return int64(l.Kills) }},
	{Key: "damage", Title: "Damage", of: func(l *Line) int64 { return l.Damage }},
	{Key: "coins", Title: "Coins", of: func(l *Line) int64 { return int64(l.Coins) }},
}

// Figure writes a value of the feat.
func (f *Feat) Figure(value int64) string {
	if f.timed {
		return Clock(int32(value))
	}
	return english.Sprint(value)
}

// Record is a feat with a class, and the best that stood before it.
type Record struct {
	Class string `toml:"class"`
	Feat  string `toml:"feat"`
	Value int64  `toml:"value"`
	Was   int64  `toml:"was"`
}

// Best is a record that still stands.
type Best struct {
	Record
	Run profile.RunID `toml:"run"`
}

// Bests is one player's, from Survival runs that pay.
type Bests []Best

// Of is zero for a class that has not been played.
func (b *Bests) Of(class, feat string) Best {
	if i := b.find(class, feat); i >= 0 {
		return (*b)[i]
	}
	return Best{}
}

func (b *Bests) find(class, feat string) int {
	return slices.IndexFunc(*b, func(best Best) bool { return best.Class == class && best.Feat == feat })
}

// Note takes in a run, and returns the records that it broke. A first run with a class breaks none,
// and a run that is noted again does not compete with itself.
func (b *Bests) Note(run *Run) (broken []Record) {
	own := run.Own()
	if own == nil || !run.Paid || run.Kind != Survival {
		return nil
	}
	for _, feat := range Feats {
		if feat.counted && run.Swarm {
			continue
		}
		i := b.find(own.Class, feat.Key)
		if i < 0 {
			i, *b = len(*b), append(*b, Best{Record{Class: own.Class, Feat: feat.Key}, run.ID})
		}
		best := &(*b)[i]
		if value := feat.of(own); value > best.Value {
			if best.Run != run.ID {
				best.Was, best.Run = best.Value, run.ID
			}
			best.Value = value
		}
		if best.Run == run.ID && best.Was > 0 {
			broken = append(broken, best.Record)
		}
	}
	return broken
}

// Records is those broken in the night. One that fell twice is told once, from its first mark to its last.
func (n *Night) Records() (records []Record) {
	for i := range n.Runs {
		for _, record := range n.Runs[i].Records {
			at := slices.IndexFunc(records, func(r Record) bool { return r.Class == record.Class && r.Feat == record.Feat })
			if at < 0 {
				records = append(records, record)
			} else {
				records[at].Value = max(records[at].Value, record.Value)
			}
		}
	}
	return records
}
