package live

import (
	"time"

	"altair/game/bot"
	"altair/game/world"
)

const (
	resultsFor = 3 * time.Second
	// A window that has not spoken for this long is stuck or hidden, and its keys count as let go.
	inputLasts = time.Second
)

// pilot is whoever is at one seat's controls: a player, a bot, or nobody.
type pilot struct {
	input   world.Input
	inputAt time.Duration
	bot     bot.Bot

	phase      world.Phase
	phaseSince time.Duration
	restUntil  time.Duration // a command is on its way
}

func (p *pilot) hold(input world.Input, now time.Duration) { p.input, p.inputAt = input, now }

// steer runs once a tick for each player, with the predicted world.
func (g *Game) steer(player int, seat world.SeatID, w *world.World) world.Input {
	p, now := &g.pilots[player], g.now()
	if g.options.Unattended {
		if command, due := p.chore(w, seat, now, g.options.Bot); due {
			g.peer.Do(player, command)
		}
	}
	if g.options.Bot {
		input := p.bot.Input(w, seat)
		if pick, chosen := p.bot.Card(w, seat); chosen {
			g.peer.Do(player, pick)
		}
		return input
	}
	if now-p.inputAt > inputLasts {
		return world.Input{}
	}
	return p.input
}

// chore is the command that keeps an unattended seat from holding the others up.
func (p *pilot) chore(w *world.World, seat world.SeatID, now time.Duration, botPicks bool) (command world.Command, due bool) {
	if phase := w.PhaseOf(seat); phase != p.phase {
		p.phase, p.phaseSince, p.restUntil = phase, now, 0
	}
	switch offer := &w.Heroes[seat].Offer; {
	case now < p.restUntil:
		return command, false
	case p.phase == world.InLobby && !w.Seats[seat].Ready:
		command = world.Command{Kind: world.SetReady, Value: 1}
	case p.phase == world.AtResults && now-p.phaseSince >= resultsFor:
		command = world.Command{Kind: world.LeaveResults}
	case p.phase == world.InRun && offer.Open() && !botPicks:
		command = world.Command{Kind: world.PickCard, Serial: offer.Serial}
	default:
		return command, false
	}
	p.restUntil = now + time.Second/2
	return command, true
}
