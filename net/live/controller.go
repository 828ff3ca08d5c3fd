package live

import (
	"time"

	"altair/game/bot"
	"altair/game/world"
)

const (
	unattendedResultsDelay = 3 * time.Second
	// A window that has not spoken for this long is stuck or hidden, and its keys count as let go.
	inputTimeout = time.Second
)

// seatController is whoever is at one seat's controls: a player, a bot, or nobody.
type seatController struct {
	input   world.Input
	inputAt time.Duration
	bot     bot.Bot

	phase         world.Phase
	phaseSince    time.Duration
	nextCommandAt time.Duration // a command is on its way
}

func (c *seatController) setInput(input world.Input, now time.Duration) {
	c.input, c.inputAt = input, now
}

// readInput runs once a tick for each player, with the predicted world.
func (g *Game) readInput(player int, seat world.SeatID, w *world.World) world.Input {
	c, now := &g.controllers[player], g.now()
	if g.options.Unattended {
		if command, due := c.unattendedCommand(w, seat, now, g.options.Bot); due {
			g.peer.SendCommand(player, command)
		}
	}
	if g.options.Bot {
		input := c.bot.NextInput(w, seat)
		if pick, chosen := c.bot.CardCommand(w, seat); chosen {
			g.peer.SendCommand(player, pick)
		}
		return input
	}
	if now-c.inputAt > inputTimeout {
		return world.Input{}
	}
	return c.input
}

// unattendedCommand is the command that keeps an unattended seat from holding the others up.
func (c *seatController) unattendedCommand(w *world.World, seat world.SeatID, now time.Duration, botPicks bool) (command world.Command, due bool) {
	if phase := w.PhaseOf(seat); phase != c.phase {
		c.phase, c.phaseSince, c.nextCommandAt = phase, now, 0
	}
	switch offer := &w.Heroes[seat].Offer; {
	case now < c.nextCommandAt:
		return command, false
	case c.phase == world.InLobby && !w.Seats[seat].Ready:
		command = world.Command{Kind: world.SetReady, Value: 1}
	case c.phase == world.AtResults && now-c.phaseSince >= unattendedResultsDelay:
		command = world.Command{Kind: world.LeaveResults}
	case c.phase == world.InRun && offer.IsOpen() && !botPicks:
		command = world.Command{Kind: world.PickCard, Serial: offer.Serial}
	default:
		return command, false
	}
	c.nextCommandAt = now + time.Second/2
	return command, true
}
