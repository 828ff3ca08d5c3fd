package report

import (
	"fmt"
	"strings"
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/live"
)

// Status is how a session stands, by its confirmed world.
type Status struct {
	Event     string      `json:"event"`
	Phase     string      `json:"phase"`
	Warning   live.Reason `json:"warning,omitempty"`
	Tick      fixed.Ticks `json:"tick"`
	Clock     seconds     `json:"clock_s"`
	Host      string      `json:"host"`
	Leader    string      `json:"leader"`
	Enemies   int32       `json:"enemies"`
	RoundTrip float64     `json:"rtt_ms"`
	Online    bool        `json:"online"`
	Waiting   *Waiting    `json:"waiting,omitempty"`
	Asking    bool        `json:"asking,omitempty"`
	Counters
	Players []Player `json:"players"`
	Draw    *float64 `json:"draw_us,omitempty"`
	*Match
}

// Waiting is a run that has stopped for players who have lost their link.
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
func (c *Counters) Add(game live.Status) {
	c.Resyncs += game.Resyncs
	c.Inputs += game.Inputs
	c.LateInputs += game.LateInputs
}

// serverName is the host's while a dedicated server hosts.
const serverName = "server"

var phaseNames = [...]string{world.InLobby: "lobby", world.InRun: "run", world.AtResults: "results"}

// NewStatus is the status of a machine that has no seat yet.
func NewStatus(counters Counters, game live.Status) Status {
	return Status{
		Event:     "status",
		Phase:     "connecting",
		RoundTrip: inUnits(game.RoundTrip, time.Millisecond),
		Online:    game.Reach == live.ReachInternet,
		Asking:    game.AwaitingApproval,
		Warning:   game.Warning().Reason,
		Counters:  counters,
		Players:   []Player{},
	}
}

// FillForSeat fills in the world as one seat sees it.
func (s *Status) FillForSeat(w *world.World, own world.SeatID) { s.fillFromWorld(w, w.PhaseOf(own)) }

// MarkSpeaking follows Describe.
func (s *Status) MarkSpeaking(seats world.SeatSet) {
	for i := range s.Players {
		s.Players[i].Speaking = seats.Has(world.SeatID(s.Players[i].Seat - 1))
	}
}

// FillForServer fills it in for a server, whose results last until everyone has left them.
func (s *Status) FillForServer(w *world.World) {
	screen := world.InLobby
	if w.InRun() {
		screen = world.InRun
	} else if w.HumanSeats()&w.SeatsWhere(func(seat *world.Seat) bool { return seat.AtResults }) != 0 {
		screen = world.AtResults
	}
	s.fillFromWorld(w, screen)
}

func (s *Status) fillFromWorld(w *world.World, screen world.Phase) {
	s.Phase, s.Tick, s.Players = phaseNames[screen], w.Tick, newPlayers(w, screen)
	if hosts := w.SeatsOf(w.Host); hosts != 0 {
		s.Host = w.Seats[w.FirstJoined(hosts)].Name.String()
	} else if w.IsDedicated() && w.Host == w.Server {
		s.Host = serverName
	}
	for id := range w.OccupiedSeats().All() {
		if w.IsLeader(id) {
			s.Leader = w.Seats[id].Name.String()
		}
	}
	if screen != world.InLobby {
		s.Clock, s.Enemies, s.Match = seconds(w.Run.Clock), w.HordeCount(), newMatch(w)
		s.Waiting = newWaiting(w)
	}
}

// SetDrawTime adds the mean time in Draw, which only a window has.
func (s *Status) SetDrawTime(mean time.Duration) { s.Draw = new(inUnits(mean, time.Microsecond)) }

func (s Status) Text() string {
	var party []string
	for _, p := range s.Players {
		switch {
		case p.Level == 0:
			party = append(party, fmt.Sprintf("%s (%s)", p.Name, p.Class))
		case p.Score != nil:
			party = append(party, fmt.Sprintf("%s (score %d, %d/%d HP, %s)", p.Name, *p.Score, p.HP, p.MaxHP, p.State))
		default:
			party = append(party, fmt.Sprintf("%s (level %d, %d/%d HP, %s)", p.Name, p.Level, p.HP, p.MaxHP, p.State))
		}
	}
	switch s.Phase {
	case "connecting":
		if s.Asking {
			return "Waiting for the leader to let you in"
		}
		return "Connecting"
	case "lobby":
		return "Lobby: " + strings.Join(party, ", ")
	case "results":
		return fmt.Sprintf("Over at %v: %s", s.Clock, strings.Join(party, ", "))
	}
	if s.Waiting != nil {
		return fmt.Sprintf("%v, waiting up to %v for %s: %s", s.Clock, s.Waiting.Left, strings.Join(s.Waiting.For, " and "), strings.Join(party, ", "))
	}
	if s.Match != nil {
		return fmt.Sprintf("%v, %s: %s", s.Clock, s.scoreText(), strings.Join(party, ", "))
	}
	return fmt.Sprintf("%v, %d enemies: %s", s.Clock, s.Enemies, strings.Join(party, ", "))
}
