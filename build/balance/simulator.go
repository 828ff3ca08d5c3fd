package main

import (
	"fmt"
	"io"
	"log"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"altair/data"
	"altair/game/bot"
	"altair/game/world"
)

// simulator plays batches of runs on all cores, and caches them so that rows can share a batch.
type simulator struct {
	rules        *data.Rules
	stage        data.MapID
	seeds        int
	skippedSeeds int // added to every seed, so that results can be checked on seeds that were not tuned on
	careerCount  int
	partySizes   []int // of the rows that compare sizes
	progress     *log.Logger
	runCache     map[party][]runResult
}

func newSimulator(rules *data.Rules, seeds, careers int, progress io.Writer) *simulator {
	paying := *rules
	paying.Edits = nil // edited rules would otherwise pay no coins
	sim := &simulator{rules: &paying, seeds: seeds, careerCount: careers, progress: log.New(progress, "", 0), runCache: map[party][]runResult{}}
	for size := 2; size <= int(rules.Modes[0].MaxPlayers); size++ {
		sim.partySizes = append(sim.partySizes, size)
	}
	return sim
}

// choosePartySizes takes a list such as "5,8". An empty one keeps every size.
func (sim *simulator) choosePartySizes(list string) error {
	var chosen []int
	for word := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
		size, err := strconv.Atoi(word)
		if err != nil || !slices.Contains(sim.partySizes, size) {
			return fmt.Errorf("--parties: %q is not one of %v", word, sim.partySizes)
		}
		chosen = append(chosen, size)
	}
	if len(chosen) > 0 {
		sim.partySizes = chosen
	}
	return nil
}

// party describes the players of a batch.
type party struct {
	size          int
	upgradedSeats int // this many seats, from the first, have every upgrade
	// With mixedClasses, the classes rotate with the seed, so that a batch covers all of them.
	mixedClasses      bool
	class             data.ClassID
	tier              data.TierID
	skill             bot.Skill
	standsStill       bool
	lastSeatSkipsGems bool
}

func mixedParty(size, upgraded int) party {
	return party{size: size, upgradedSeats: upgraded, mixedClasses: true}
}

func (sim *simulator) playRuns(p party) []runResult {
	if sim.runCache[p] == nil {
		sim.runCache[p] = runSeedsInParallel(sim.seeds, func(seed int) runResult {
			return playRun(sim.newMatch(p, seed, sim.settingsForSeed(seed)), p)
		})
		sim.progress.Printf("%s: %v", sim.describeParty(p), mapSlice(sim.runCache[p], runResult.survivalTime))
	}
	return sim.runCache[p]
}

// playEveryClass plays one batch for each class.
func (sim *simulator) playEveryClass(p party) (all []runResult) {
	for class := range sim.rules.Classes {
		p.class = data.ClassID(class)
		all = append(all, sim.playRuns(p)...)
	}
	return all
}

func (sim *simulator) describeParty(p party) string {
	class := sim.rules.Classes[p.class].Name
	if p.mixedClasses {
		class = "mixed"
	}
	return fmt.Sprintf("%d × %v %s, %d with upgrades, %s", p.size, p.skill, class, p.upgradedSeats, sim.rules.Tiers[p.tier].Name)
}

func (sim *simulator) settingsForSeed(seed int) world.Settings {
	settings := world.DefaultSettings(sim.rules, 0)
	settings.Seed, settings.Map = uint64(sim.skippedSeeds+seed), sim.stage
	return settings
}

func (sim *simulator) newMatch(p party, seed int, settings world.Settings) *bot.Simulation {
	settings.Tier = p.tier
	const stride = 5 // between a mixed party's classes; coprime with the number of classes
	players := make([]bot.Player, p.size)
	for i := range players {
		players[i].Skill = p.skill
		if players[i].Class = p.class; p.mixedClasses {
			players[i].Class = data.ClassID((seed + stride*i) % len(sim.rules.Classes))
		}
		for id := 0; i < p.upgradedSeats && id < len(sim.rules.Upgrades); id++ {
			players[i].Upgrades[id] = uint8(len(sim.rules.Upgrades[id].Costs))
		}
	}
	match := must(bot.NewSimulation(sim.rules, settings, players...)) // fails if edited rules seat too few
	for i := range match.Bots {
		match.Bots[i].Still = p.standsStill
	}
	return match
}

// runSeedsInParallel returns the results for seeds 1 to count, in order.
func runSeedsInParallel[T any](count int, play func(seed int) T) []T {
	results, cores := make([]T, count), make(chan struct{}, runtime.GOMAXPROCS(0))
	var workers sync.WaitGroup
	for i := range results {
		cores <- struct{}{}
		workers.Go(func() {
			results[i] = play(i + 1)
			<-cores
		})
	}
	workers.Wait()
	return results
}
