package history

import (
	"slices"

	"altair/data/msg"
	"altair/game/profile"
)

// BestCategory is a kind of personal best.
type BestCategory struct {
	Key        string
	Title      msg.ID
	RecordName msg.ID // takes the name of a class
	value      func(*PlayerResult) int64
}

// BestCategories are in the order in which they are shown.
var BestCategories = []BestCategory{
	{aliveKey, "best.alive", "best.alive_record", func(p *PlayerResult) int64 { return int64(p.AliveSeconds) }},
	{"level", "best.level", "best.level_record", func(p *PlayerResult) int64 { return int64(p.Level) }},
	{killsKey, "best.kills", "best.kills_record", func(p *PlayerResult) int64 { return int64(p.Kills) }},
	{"damage", "best.damage", "best.damage_record", func(p *PlayerResult) int64 { return p.Damage }},
	{"coins", "best.coins", "best.coins_record", func(p *PlayerResult) int64 { return int64(p.Coins) }},
}

const aliveKey, killsKey = "alive", "kills"

// FormatBest shows a value of the category with that key, as a clock or a number.
func FormatBest(category string, value int64) msg.Message {
	if category == aliveKey {
		return msg.New("common.verbatim", FormatClock(int32(value)))
	}
	return msg.New("common.number", value)
}

// Record is a personal best with one class, and the value that it beat.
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

// Bests is one player's records. Only Survival runs that pay coins count.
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

// Update adds a run, and returns the records that it broke. The first run with a class breaks none,
// and a run that is added twice does not compete with itself.
func (b *Bests) Update(run *Run) (broken []Record) {
	local := run.LocalPlayer()
	if local == nil || !run.Paid || run.Kind != Survival {
		return nil
	}
	for _, category := range BestCategories {
		if category.Key == killsKey && run.Swarm { // no ordinary run could beat it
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

// BrokenRecords lists each record broken in the night once, with its value before the night and after it.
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
