package history

import (
	"cmp"
	"slices"

	"altair/data"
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

// Record is a personal best with one class on one stage, and the value that it beat.
type Record struct {
	Class    string `toml:"class"`
	Category string `toml:"feat"`
	Value    int64  `toml:"value"`
	Previous int64  `toml:"was"`
}

// Best is a record, and the stage and run in which it was set.
type Best struct {
	Record
	Map string        `toml:"map"`
	Run profile.RunID `toml:"run"`
}

// Bests is one player's records that still stand. Only Survival runs that pay coins count.
type Bests []Best

// Get is zero for a class that has not been played on the stage.
func (b *Bests) Get(stage, class, category string) Best {
	if i := b.index(stage, class, category); i >= 0 {
		return (*b)[i]
	}
	return Best{}
}

func (b *Bests) index(stage, class, category string) int {
	return slices.IndexFunc(*b, func(best Best) bool { return best.Map == stage && best.Class == class && best.Category == category })
}

// Update adds a run, and returns the records that it broke. The first run with a class on a stage breaks none,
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
		i := b.index(run.Map, local.Class, category.Key)
		if i < 0 {
			i, *b = len(*b), append(*b, Best{Record{Class: local.Class, Category: category.Key}, run.Map, run.ID})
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
func (n *Night) BrokenRecords() (records Bests) {
	for i := range n.Runs {
		run := &n.Runs[i]
		for _, record := range run.Records {
			if at := records.index(run.Map, record.Class, record.Category); at < 0 {
				records = append(records, Best{record, run.Map, run.ID})
			} else if record.Value > records[at].Value {
				records[at].Value, records[at].Run = record.Value, run.ID
			}
		}
	}
	return records
}

// BestsRow is a stage and a class, by key.
type BestsRow struct{ Stage, Class string }

// Rows lists each stage and class that have records, in the rules' order. Those that the rules lack come last.
func (b *Bests) Rows(rules *data.Rules) (rows []BestsRow) {
	for _, best := range *b {
		if row := (BestsRow{best.Map, best.Class}); !slices.Contains(rows, row) {
			rows = append(rows, row)
		}
	}
	stages := rules.Stages()
	// An index of -1, for an unknown key, becomes the highest.
	stageRank := func(row BestsRow) uint {
		return uint(slices.IndexFunc(stages, func(id data.MapID) bool { return rules.Maps[id].Key == row.Stage }))
	}
	classRank := func(row BestsRow) uint {
		return uint(slices.IndexFunc(rules.Classes, func(class data.Class) bool { return class.Key == row.Class }))
	}
	slices.SortStableFunc(rows, func(x, y BestsRow) int {
		return cmp.Or(cmp.Compare(stageRank(x), stageRank(y)), cmp.Compare(classRank(x), classRank(y)))
	})
	return rows
}
