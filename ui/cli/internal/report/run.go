package report

import (
	"fmt"
	"strconv"
	"strings"

	"altair/data/fixed"
	"altair/game/world"
)

// Run is how one simulated run went.
type Run struct {
	Event       string            `json:"event"`
	Seed        uint64            `json:"seed"`
	Outcome     string            `json:"outcome"`
	Clock       seconds           `json:"clock_s"`
	Ticks       fixed.Ticks       `json:"ticks"`
	Kills       int32             `json:"kills"`
	PeakEnemies int32             `json:"peak_enemies"`
	Checksum    string            `json:"checksum"`
	Players     []Player          `json:"players"`
	Bosses      []Boss            `json:"bosses"`
	Damage      map[string]int64  `json:"damage"`  // the party's, by ability or by weapon as first taken
	Evolved     map[string]string `json:"evolved"` // what each of those weapons became, for any player
	*Match
}

// Boss is a fight that began in a run.
type Boss struct {
	ID     string  `json:"id"`
	Fight  seconds `json:"fight_s"`
	Killed bool    `json:"killed"`
}

var outcomeNames = [...]string{world.InProgress: "stopped", world.Wiped: "wiped", world.Cleared: "cleared", world.Victory: "victory", world.Finished: "finished"}

func NewRun(w *world.World) Run {
	return Run{
		Event:       "run",
		Seed:        w.Run.Seed,
		Outcome:     outcomeNames[w.Run.Outcome],
		Clock:       seconds(w.Run.Clock),
		Ticks:       w.Tick,
		Kills:       w.Run.Kills,
		PeakEnemies: w.Run.PeakEnemies,
		Checksum:    w.Checksum().String(),
		Players:     newPlayers(w, world.InRun),
		Bosses:      bossFights(w),
		Damage:      damageByWeapon(w),
		Evolved:     evolvedWeapons(w),
		Match:       newMatch(w),
	}
}

func bossFights(w *world.World) []Boss {
	list := []Boss{}
	for _, fight := range w.Run.BossFights {
		if fight.IsActive() {
			fight.EndTick = w.Run.Clock
		}
		if fight.Boss != 0 {
			list = append(list, Boss{w.Rules.Enemies[fight.Kind].Key, seconds(fight.EndTick - fight.StartTick), fight.Won})
		}
	}
	return list
}

func damageByWeapon(w *world.World) map[string]int64 {
	dealt := map[string]int64{}
	for id := range w.PlayingSeats().All() {
		for _, weapon := range w.Heroes[id].AutoWeapons {
			if hp := weapon.DamageDealt / int64(fixed.One); hp > 0 {
				dealt[w.Rules.AutoWeapons[weapon.Card().Weapon].Key] += hp
			}
		}
	}
	return dealt
}

func evolvedWeapons(w *world.World) map[string]string {
	became := map[string]string{}
	for id := range w.PlayingSeats().All() {
		for _, weapon := range w.Heroes[id].Weapons() {
			if weapon.Evolved {
				became[w.Rules.AutoWeapons[weapon.Base].Key] = w.Rules.AutoWeapons[weapon.ID].Key
			}
		}
	}
	return became
}

func (r Run) Text() string {
	if r.Match != nil {
		return fmt.Sprintf("seed %-4d %-8s at %5v  %4d kills  checksum %s  %s", r.Seed, r.Outcome, r.Clock, r.Kills, r.Checksum, r.scoreText())
	}
	var levels []string
	for _, p := range r.Players {
		levels = append(levels, strconv.Itoa(int(p.Level)))
	}
	return fmt.Sprintf("seed %-4d %-7s at %5v  %6d kills  peak %4d  checksum %s  level %s",
		r.Seed, r.Outcome, r.Clock, r.Kills, r.PeakEnemies, r.Checksum, strings.Join(levels, ", "))
}
