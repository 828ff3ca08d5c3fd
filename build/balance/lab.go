package main

import (
	"fmt"
	"io"
	"log"
	"runtime"
	"sync"

	"altair/data"
	"altair/game/bot"
	"altair/game/world"
)

// lab plays batches of runs on all cores, each batch once however many rows ask for it.
type lab struct {
	rules       *data.Rules
	seeds       int
	careerCount int
	progress    *log.Logger
	played      map[party][]run
}

func newLab(rules *data.Rules, seeds, careers int, progress io.Writer) *lab {
	paying := *rules
	paying.Edits = nil // or trial figures would earn no coins
	return &lab{&paying, seeds, careers, log.New(progress, "", 0), map[party][]run{}}
}

// party is who plays a batch.
type party struct {
	size     int
	upgraded int // so many seats, from the first, have every upgrade
	// A mixed party's classes move on with the seed, so that a batch has all of them.
	mixed   bool
	class   data.ClassID
	tier    data.TierID
	still   bool
	ascetic bool // the last seat gathers no gems
}

func mixed(size, upgraded int) party { return party{size: size, upgraded: upgraded, mixed: true} }

func (l *lab) runs(p party) []run {
	if l.played[p] == nil {
		l.played[p] = bySeed(l.seeds, func(seed int) run { return play(l.seat(p, seed, l.settings(seed)), p) })
		l.progress.Printf("%s: %v", l.describe(p), each(l.played[p], run.survival))
	}
	return l.played[p]
}

// everyClass is a batch for each class in turn.
func (l *lab) everyClass(p party) (all []run) {
	for class := range l.rules.Classes {
		p.class = data.ClassID(class)
		all = append(all, l.runs(p)...)
	}
	return all
}

func (l *lab) describe(p party) string {
	class := l.rules.Classes[p.class].Name
	if p.mixed {
		class = "mixed"
	}
	return fmt.Sprintf("%d × %s, %d with upgrades, %s", p.size, class, p.upgraded, l.rules.Tiers[p.tier].Name)
}

func (l *lab) settings(seed int) world.Settings {
	settings := world.DefaultSettings(l.rules, 0)
	settings.Seed = uint64(seed)
	return settings
}

func (l *lab) seat(p party, seed int, settings world.Settings) *bot.Match {
	settings.Tier = p.tier
	const stride = 3 // between a mixed party's classes; it shares no factor with their number
	entrants := make([]bot.Entrant, p.size)
	for i := range entrants {
		if entrants[i].Class = p.class; p.mixed {
			entrants[i].Class = data.ClassID((seed + stride*i) % len(l.rules.Classes))
		}
		for id := 0; i < p.upgraded && id < len(l.rules.Upgrades); id++ {
			entrants[i].Upgrades[id] = uint8(len(l.rules.Upgrades[id].Costs))
		}
	}
	match, err := bot.NewMatch(l.rules, settings, entrants...)
	if err != nil {
		log.Fatal(err) // edited rules that seat fewer than four
	}
	for i := range match.Bots {
		match.Bots[i].Still = p.still
	}
	return match
}

// bySeed gives the results for seeds 1 to count, in that order.
func bySeed[T any](count int, play func(seed int) T) []T {
	results, cores := make([]T, count), make(chan struct{}, runtime.GOMAXPROCS(0))
	var players sync.WaitGroup
	for i := range results {
		cores <- struct{}{}
		players.Go(func() {
			results[i] = play(i + 1)
			<-cores
		})
	}
	players.Wait()
	return results
}
