package output

import (
	"fmt"
	"strings"
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/sessionrunner"
)

// Status is the state of a session, from its confirmed world.
type Status struct {
	Event     string               `json:"event"`
	Phase     string               `json:"phase"`
	Warning   sessionrunner.Reason `json:"warning,omitempty"`
	Map       string               `json:"map"` // empty without a seat
	Tick      fixed.Ticks          `json:"tick"`
	Clock     seconds              `json:"clock_s"`
	Host      string               `json:"host"`
	Leader    string               `json:"leader"`
	Enemies   int32                `json:"enemies"`
	RoundTrip float64              `json:"rtt_ms"`
	Online    bool                 `json:"online"`
	Waiting   *Waiting             `json:"waiting,omitempty"`
	Paused    bool                 `json:"paused,omitempty"`
	Asking    bool                 `json:"asking,omitempty"`
	Counters
	Players []Player `json:"players"`
	Draw    *float64 `json:"draw_us,omitempty"`
	*Match
}

// Waiting describes a run that is paused for disconnected players.
type Waiting struct {
	For  []string `json:"for"`
	Left seconds  `json:"left_s"`
}

func newWaiting(w *world.World) *Waiting {
	if w.WaitingFor == 0 {
		return nil
	}
	waiting := &Waiting{Left: seconds(w.RemainingReconnectWait())}
	for id := range w.WaitingFor.All() {
		waiting.For = append(waiting.For, w.Seats[id].Name.String())
	}
	return waiting
}

// Counters are totals since launch.
type Counters struct {
	Resyncs    int `json:"resyncs"`
	Inputs     int `json:"inputs"`
	LateInputs int `json:"late_inputs"`
}

// Add counts one more game.
func (c *Counters) Add(game sessionrunner.Status) {
	c.Resyncs += game.Resyncs
	c.Inputs += game.Inputs
	c.LateInputs += game.LateInputs
}

// serverName is the host's name when that is a dedicated server.
const serverName = "server"

var phaseNames = [...]string{world.InLobby: "lobby", world.InRun: "run", world.AtResults: "results"}

// NewStatus is the status of a machine that has no seat yet.
func NewStatus(counters Counters, game sessionrunner.Status) Status {
	return Status{
		Event:     "status",
		Phase:     "connecting",
		RoundTrip: DurationInUnits(game.RoundTrip, time.Millisecond),
		Online:    game.Reach == sessionrunner.ReachInternet,
		Asking:    game.AwaitingApproval,
		Warning:   game.Warning().Reason,
		Counters:  counters,
		Players:   []Player{},
	}
}

// FillForSeat fills in the world as one seat sees it.
func (s *Status) FillForSeat(w *world.World, own world.SeatID) { s.fillFromWorld(w, w.PhaseOf(own)) }

// MarkSpeaking must be called after FillForSeat.
func (s *Status) MarkSpeaking(seats world.SeatSet) {
	for i := range s.Players {
		s.Players[i].Speaking = seats.Has(world.SeatID(s.Players[i].Seat - 1))
	}
}

// FillForServer fills in the world for a server, which is at the results until every player has left them.
func (s *Status) FillForServer(w *world.World) {
	phase := world.InLobby
	if w.InRun() {
		phase = world.InRun
	} else if w.HumanSeats()&w.SeatsWhere(func(seat *world.Seat) bool { return seat.AtResults }) != 0 {
		phase = world.AtResults
	}
	s.fillFromWorld(w, phase)
}

func (s *Status) fillFromWorld(w *world.World, phase world.Phase) {
	s.Phase, s.Tick, s.Players = phaseNames[phase], w.Tick, newPlayers(w, phase)
	if hosts := w.SeatsOf(w.Host); hosts != 0 {
		s.Host = w.Seats[w.FirstJoined(hosts)].Name.String()
	} else if w.IsDedicated() && w.Host == w.Server {
		s.Host = serverName
	}
	if id, isSeated := w.LeaderSeat(); isSeated {
		s.Leader = w.Seats[id].Name.String()
	}
	if s.Map = w.Rules.Maps[w.Settings.Map].Key; phase != world.InLobby {
		s.Map = w.Stage().Key
		s.Clock, s.Enemies, s.Match = seconds(w.Run.Clock), w.HordeCount(), newMatch(w)
		s.Waiting, s.Paused = newWaiting(w), w.InRun() && w.IsPaused()
	}
}

// SetDrawTime adds the mean time in Draw, which only a window has.
func (s *Status) SetDrawTime(mean time.Duration) {
	s.Draw = new(DurationInUnits(mean, time.Microsecond))
}

func (s Status) Text() string {
	var players []string
	for _, p := range s.Players {
		players = append(players, p.text())
	}
	party := strings.Join(players, ", ")
	switch s.Phase {
	case "connecting":
		if s.Asking {
			return "Waiting for the leader to let you in"
		}
		return "Connecting"
	case "lobby":
		return "Lobby: " + party
	case "results":
		return fmt.Sprintf("Over at %v: %s", s.Clock, party)
	}
	if s.Waiting != nil {
		return fmt.Sprintf("%v, waiting up to %v for %s: %s", s.Clock, s.Waiting.Left, strings.Join(s.Waiting.For, " and "), party)
	}
	if s.Match != nil {
		return fmt.Sprintf("%v, %s: %s", s.Clock, s.scoreText(), party)
	}
	return fmt.Sprintf("%v, %d enemies: %s", s.Clock, s.Enemies, party)
}

// Player is one seat. Its numbers are 0 while it has no hero, as in the lobby.
type Player struct {
	Name     string  `json:"name"`
	Seat     int     `json:"seat"`
	Class    string  `json:"class"`
	State    string  `json:"state"`
	HP       int32   `json:"hp"`
	MaxHP    int32   `json:"max_hp"`
	Level    int32   `json:"level"`
	Coins    int32   `json:"coins"`
	X        float64 `json:"x"`
	Y        float64 `json:"y"`
	Team     int     `json:"team,omitempty"`
	Score    *int32  `json:"score,omitempty"`
	Speaking bool    `json:"speaking,omitempty"`
	Choosing bool    `json:"choosing,omitempty"` // picking a class during a run
	// SteppedAway is the time left for a player whose hero a bot is playing.
	SteppedAway *seconds `json:"stepped_away_s,omitempty"`
	*CombatStats
}

func (p *Player) text() string {
	switch {
	case p.Choosing:
		return p.Name + " (picking a class)"
	case p.Level == 0:
		return fmt.Sprintf("%s (%s)", p.Name, p.Class)
	case p.Score != nil:
		return fmt.Sprintf("%s (score %d, %d/%d HP, %s)", p.Name, *p.Score, p.HP, p.MaxHP, p.State)
	}
	return fmt.Sprintf("%s (level %d, %d/%d HP, %s)", p.Name, p.Level, p.HP, p.MaxHP, p.State)
}

// CombatStats is a player's record in a run that has scores or waves.
type CombatStats struct {
	Kills     int32 `json:"kills"`
	Deaths    int32 `json:"deaths"`
	Assists   int32 `json:"assists"`
	Betrayals int32 `json:"betrayals"`
}

// newPlayers lists the seats as they appear in one phase.
func newPlayers(w *world.World, phase world.Phase) []Player {
	list := []Player{}
	listed := w.SeatsWhere(func(s *world.Seat) bool {
		return s.IsOccupied() || s.Presence == world.Away && phase != world.InLobby
	})
	for id := range listed.All() {
		list = append(list, newPlayer(w, id, phase))
	}
	return list
}

func newPlayer(w *world.World, id world.SeatID, phase world.Phase) Player {
	seat, h := &w.Seats[id], &w.Heroes[id]
	p := Player{Name: seat.Name.String(), Seat: int(id) + 1, Class: w.Rules.Classes[seat.Class].Key, State: playerState(seat, h, phase)}
	p.Choosing = seat.Choosing
	mode, stats := w.Mode(), h.RunStats
	if phase == world.InLobby {
		mode, stats = &w.Rules.Modes[w.Settings.Mode], world.RunStats{}
	}
	if mode.HasOpponents() {
		p.Team = int(seat.Team) + 1
	}
	if mode.KeepsScore() {
		p.Score, p.CombatStats = new(stats.Score), &CombatStats{stats.Kills, stats.Downs, stats.Assists, stats.Betrayals}
	}
	if phase != world.InLobby && h.State != world.NoHero {
		p.Class = w.Rules.Classes[h.Class].Key
		p.HP, p.MaxHP = h.HP.Ceil(), h.Stats.MaxHP.Ceil()
		p.Level, p.Coins = h.Level, w.Payout(h)
		p.X, p.Y = h.Pos.X.Float(), h.Pos.Y.Float()
	}
	if w.SteppedAwaySeats().Has(id) {
		p.SteppedAway = new(seconds(w.RemainingStepAway(h)))
	}
	return p
}

func playerState(seat *world.Seat, h *world.Hero, phase world.Phase) string {
	waitsInLobby := phase == world.AtResults && h.State == world.NoHero && !seat.AtResults
	switch {
	case seat.Presence == world.Away:
		return "away"
	case phase == world.InLobby, waitsInLobby, h.State == world.Alive:
		return "alive"
	case h.State == world.Downed:
		return "downed"
	}
	return "dead" // also a late joiner who is spectating
}
