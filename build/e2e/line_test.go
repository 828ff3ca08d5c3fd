//go:build e2e

package e2e

import (
	"slices"
	"time"
)

// outputLine is one line of --json output, with the fields of every event.
type outputLine struct {
	At    time.Time `json:"-"` // when it was read
	Event string

	Code string // lobby
	Port int

	Phase      string  // status
	Tick       int     // check too
	Clock      float64 `json:"clock_s"`
	Warning    string
	Host       string
	Leader     string
	Enemies    int
	RoundTrip  float64 `json:"rtt_ms"`
	Online     bool
	Resyncs    int
	Inputs     int
	LateInputs int     `json:"late_inputs"`
	Draw       float64 `json:"draw_us"`
	Players    []player
	Waiting    struct{ For []string }
	Paused     bool

	Checksum string // check

	Reason, Message string // error
}

type player struct {
	Name, Class, State     string
	Seat, HP, Level, Coins int
	MaxHP                  int `json:"max_hp"`
	X, Y                   float64
	Speaking               bool
}

// player returns the zero player if nobody has that name.
func (l outputLine) player(name string) player {
	if i := slices.IndexFunc(l.Players, func(p player) bool { return p.Name == name }); i >= 0 {
		return l.Players[i]
	}
	return player{}
}

// hasPlayer reports whether a player is in the session now.
func (l outputLine) hasPlayer(name string) bool {
	state := l.player(name).State
	return state != "" && state != "away"
}

func (l outputLine) onTimeInputs() int { return l.Inputs - l.LateInputs }

func isEvent(event string) func(outputLine) bool {
	return func(l outputLine) bool { return l.Event == event }
}

func inPhase(phase string) func(outputLine) bool {
	return func(l outputLine) bool { return l.Phase == phase }
}
