package output

import (
	"fmt"
	"slices"
	"strings"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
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
	Players     []RunPlayer       `json:"players"`
	Bosses      []Boss            `json:"bosses"`
	Damage      map[string]int64  `json:"damage"`  // the party's, by ability or by weapon before evolution
	Evolved     map[string]string `json:"evolved"` // what each of those weapons became, for any player
	*Match
}

// RunPlayer is a player at the end of a run, with their build and how it grew.
type RunPlayer struct {
	Player
	Weapons      map[string]uint8 `json:"weapons"` // levels; an evolved weapon is under its evolution's ID
	LevelsAt     []seconds        `json:"levels_at_s"`
	EvolutionsAt []seconds        `json:"evolutions_at_s"`
}

func newRunPlayers(w *world.World, milestones *bot.Milestones) (list []RunPlayer) {
	for _, player := range newPlayers(w, world.InRun) {
		id := player.Seat - 1
		p := RunPlayer{player, map[string]uint8{}, inSeconds(milestones[id].LevelUps), inSeconds(milestones[id].Evolutions)}
		for _, weapon := range w.Heroes[id].Weapons() {
			if weapon.Level > 0 {
				p.Weapons[w.Rules.AutoWeapons[weapon.ID].Key] = weapon.Level
			}
		}
		list = append(list, p)
	}
	return list
}

// Boss is a fight that began in a run.
type Boss struct {
	ID     string  `json:"id"`
	Fight  seconds `json:"fight_s"`
	Killed bool    `json:"killed"`
}

var outcomeNames = [...]string{
	world.InProgress: "stopped", world.Wiped: "wiped", world.Cleared: "cleared", world.Victory: "victory", world.Finished: "finished",
}

func NewRun(w *world.World, milestones *bot.Milestones) Run {
	r := Run{
		Event: "run", Seed: w.Run.Seed, Outcome: outcomeNames[w.Run.Outcome], Clock: seconds(w.Run.Clock), Ticks: w.Tick,
		Kills: w.Run.Kills, PeakEnemies: w.Run.PeakEnemies, Checksum: w.Checksum().String(), Players: newRunPlayers(w, milestones),
		Bosses: []Boss{}, Damage: map[string]int64{}, Evolved: map[string]string{}, Match: newMatch(w),
	}
	for _, fight := range w.Run.BossFights {
		if fight.IsActive() {
			fight.EndTick = w.Run.Clock
		}
		if fight.Boss != 0 {
			r.Bosses = append(r.Bosses, Boss{w.Rules.Enemies[fight.Kind].Key, seconds(fight.EndTick - fight.StartTick), fight.Won})
		}
	}
	for id := range w.PlayingSeats().All() {
		for _, weapon := range w.Heroes[id].AutoWeapons {
			if hp := weapon.DamageDealt / int64(fixed.One); hp > 0 {
				r.Damage[w.Rules.AutoWeapons[weapon.Card().Weapon].Key] += hp
			}
			if weapon.Evolved {
				r.Evolved[w.Rules.AutoWeapons[weapon.Base].Key] = w.Rules.AutoWeapons[weapon.ID].Key
			}
		}
	}
	return r
}

func (r Run) Text() string {
	if r.Match != nil {
		return fmt.Sprintf("seed %-4d %-8s at %5v  %4d kills  checksum %s  %s", r.Seed, r.Outcome, r.Clock, r.Kills, r.Checksum, r.scoreText())
	}
	return fmt.Sprintf("seed %-4d %-7s at %5v  %6d kills  peak %4d  checksum %s  level %s",
		r.Seed, r.Outcome, r.Clock, r.Kills, r.PeakEnemies, r.Checksum, joinNumbers(r.levels()))
}

func (r Run) levels() (levels []int32) {
	for _, p := range r.Players {
		levels = append(levels, p.Level)
	}
	return levels
}

func joinNumbers(numbers []int32) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ", ")
}

// Match is the state of a run that has scores or waves.
type Match struct {
	Scores  []int32 `json:"scores"`           // by team
	Winner  int     `json:"winner,omitempty"` // a team, from 1
	Wave    *int32  `json:"wave,omitempty"`
	Crystal *int32  `json:"crystal_hp,omitempty"`
}

// newMatch is nil for Survival.
func newMatch(w *world.World) *Match {
	mode := w.Mode()
	if !mode.KeepsScore() {
		return nil
	}
	teams := mode.Teams
	if entered := w.SeatsWithHero(); teams == data.MaxSeats && entered != 0 {
		teams = uint8(entered.Nth(entered.Count()-1)) + 1
	}
	m := &Match{Scores: slices.Clone(w.Run.Scores[:teams])}
	if team, won := w.WinningTeam(); won {
		m.Winner = int(team) + 1
	}
	if mode.HasWaves() {
		m.Wave = new(w.Run.Wave.Number)
	}
	if mode.HasCrystal() {
		m.Crystal = new(w.Run.CrystalHP.Ceil())
	}
	return m
}

func (m *Match) scoreText() string {
	text := "score " + joinNumbers(m.Scores)
	if m.Crystal != nil {
		text = fmt.Sprintf("crystal %d HP, %s", *m.Crystal, text)
	}
	if m.Wave != nil {
		text = fmt.Sprintf("wave %d, %s", *m.Wave, text)
	}
	return text
}

// seconds is game time. Scripts read it as a number of seconds, and people as a clock.
type seconds fixed.Ticks

func (s seconds) MarshalJSON() ([]byte, error) { return []byte(fixed.Ticks(s).Seconds().String()), nil }

func (s seconds) String() string { return fixed.Ticks(s).String() }

// inSeconds is never nil, which JSON would print as null.
func inSeconds(times []fixed.Ticks) []seconds {
	list := make([]seconds, len(times))
	for i, at := range times {
		list[i] = seconds(at)
	}
	return list
}
