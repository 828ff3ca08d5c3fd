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
	Map         string            `json:"map"`
	Outcome     string            `json:"outcome"`
	Clock       seconds           `json:"clock_s"`
	Ticks       fixed.Ticks       `json:"ticks"`
	Kills       int32             `json:"kills"`
	PeakEnemies int32             `json:"peak_enemies"`
	Elites      int32             `json:"elites"` // how many appeared
	Checksum    string            `json:"checksum"`
	Players     []RunPlayer       `json:"players"`
	Bosses      []Boss            `json:"bosses"`
	Damage      map[string]int64  `json:"damage"`  // the sum of the players'
	Evolved     map[string]string `json:"evolved"` // what each weapon became, for any player
	Reactions   map[string]int32  `json:"reactions"`
	Events      []StageEvent      `json:"events"`
	Pairs       []Pair            `json:"pairs"`
	*Match
}

// RunPlayer is a player at the end of a run, with their build and how it grew.
type RunPlayer struct {
	Player
	Weapons      map[string]uint8 `json:"weapons"` // levels; an evolved weapon is under its evolution's ID
	Talents      []string         `json:"talents"`
	ClassCards   []string         `json:"class_cards"`
	Relics       []string         `json:"relics"`
	Damage       map[string]int64 `json:"damage"` // by world.DamageSource.Key
	LevelsAt     []seconds        `json:"levels_at_s"`
	EvolutionsAt []seconds        `json:"evolutions_at_s"`
}

func newRunPlayers(w *world.World, milestones *bot.Milestones) (list []RunPlayer) {
	for _, player := range newPlayers(w, world.InRun) {
		h, reached := &w.Heroes[player.Seat-1], &milestones[player.Seat-1]
		p := RunPlayer{
			Player: player, Weapons: map[string]uint8{}, Damage: damageBySource(w, h),
			Talents: perkKeys(w, h, data.Talent), ClassCards: perkKeys(w, h, data.ClassCard), Relics: perkKeys(w, h, data.Relic),
			LevelsAt: inSeconds(reached.LevelUps), EvolutionsAt: inSeconds(reached.Evolutions),
		}
		for _, weapon := range h.Weapons() {
			if weapon.Level > 0 {
				p.Weapons[w.Rules.AutoWeapons[weapon.ID].Key] = weapon.Level
			}
		}
		list = append(list, p)
	}
	return list
}

// perkKeys is never nil, which JSON would print as null.
func perkKeys(w *world.World, h *world.Hero, kind data.PerkKind) []string {
	keys := []string{}
	for _, perk := range w.PerksOf(h, kind) {
		keys = append(keys, perk.Key)
	}
	return keys
}

// damageBySource is empty in a game type without cards, where all damage is from aimed weapons.
func damageBySource(w *world.World, h *world.Hero) map[string]int64 {
	damage := map[string]int64{}
	for _, source := range w.DamageSources(h) {
		if hp := wholeHP(source.Dealt); hp > 0 && w.Mode().Loadout.Cards {
			damage[source.Key] += hp
		}
	}
	return damage
}

func wholeHP(thousandths int64) int64 { return thousandths / int64(fixed.One) }

// Pair is what two teammates did together.
type Pair struct {
	Seats          [2]int  `json:"seats"` // from 1
	Reactions      int32   `json:"reactions"`
	ReactionDamage int64   `json:"reaction_damage"`
	Bonded         seconds `json:"bonded_s"`
	BondDamage     int64   `json:"bond_damage"`
	Rescues        int32   `json:"rescues"`
	Healing        int32   `json:"healing"`
}

func newPairs(w *world.World) []Pair {
	pairs := []Pair{}
	for _, seats := range w.TeammatePairs(w.SeatsWithHero()) {
		p := w.Run.Pair(seats[0], seats[1])
		pairs = append(pairs, Pair{
			Seats: [2]int{int(seats[0]) + 1, int(seats[1]) + 1}, Reactions: p.Reactions, ReactionDamage: wholeHP(p.ReactionDamage),
			Bonded: seconds(p.BondTicks), BondDamage: wholeHP(p.BondDamage), Rescues: p.Rescues, Healing: p.Healing,
		})
	}
	return pairs
}

// Boss is a fight that began in a run.
type Boss struct {
	ID     string  `json:"id"`
	Fight  seconds `json:"fight_s"`
	Killed bool    `json:"killed"`
}

var outcomeNames = [...]string{
	world.InProgress: "stopped", world.Wiped: "wiped", world.Cleared: "cleared", world.Victory: "victory", world.Finished: "finished",
	world.Stopped: "stopped",
}

func NewRun(w *world.World, milestones *bot.Milestones) Run {
	r := Run{
		Event: "run", Seed: w.Run.Seed, Map: w.Stage().Key,
		Outcome: outcomeNames[w.Run.Outcome], Clock: seconds(w.Run.Clock), Ticks: w.Tick,
		Kills: w.Run.Kills, PeakEnemies: w.Run.PeakEnemies, Elites: w.Run.Elites.Appeared, Checksum: w.Checksum().String(),
		Players: newRunPlayers(w, milestones),
		Bosses:  []Boss{}, Damage: map[string]int64{}, Evolved: map[string]string{}, Reactions: map[string]int32{},
		Events: newStageEvents(w), Pairs: newPairs(w), Match: newMatch(w),
	}
	for i := range w.Rules.Reactions {
		r.Reactions[w.Rules.Reactions[i].Key] = w.Run.Reactions[i]
	}
	for _, player := range r.Players {
		for key, hp := range player.Damage {
			r.Damage[key] += hp
		}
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
