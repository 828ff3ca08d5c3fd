package sessionrunner

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
	"altair/net/link"
)

// runLoop drives the session until it ends.
func (g *Game) runLoop(ctx context.Context, events <-chan link.Event) {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for ended := false; !ended; {
		select {
		case <-ctx.Done():
			g.withLock(func() { g.peer.Leave(g.now()) })
		case event := <-events:
			g.withLock(func() { g.peer.HandleEvent(g.now(), &event) })
		case <-timer.C:
			g.withLock(func() {
				g.tick(events)
				timer.Reset(g.peer.NextUpdateTime() - g.now())
			})
		}
		g.withLock(func() {
			if ended = g.peer.Ended(); ended {
				g.failure = cmp.Or(g.failure, FailureFromStatus(g.status()))
			}
		})
	}
}

// tick handles waiting packets first, so that an input which arrived in time is not counted late.
func (g *Game) tick(events <-chan link.Event) {
	g.drainEvents(events)
	g.tickedAt = g.now()
	g.peer.Advance(g.tickedAt)
	if g.isBrokerConnected() {
		g.brokerSeenAt = g.tickedAt
	}
	g.logNewWarning()
	g.updateVoice(g.peer.ConfirmedWorld())
	g.goOnIfDue(g.peer.ConfirmedWorld())
}

// drainEvents handles the pending events. Links deliver them one at a time, so after a long tick it waits briefly for the
// next. Otherwise a busy machine would read one packet a tick, and never learn how far behind it is.
func (g *Game) drainEvents(events <-chan link.Event) {
	const (
		maxWait   = 8 * time.Millisecond // a flood of packets must not delay the tick or the window
		longTick  = 25 * time.Millisecond
		eventWait = time.Millisecond
	)
	overdue := g.now()-g.tickedAt > longTick
	for deadline := g.now() + maxWait; g.now() < deadline; {
		select {
		case event := <-events:
			g.peer.HandleEvent(g.now(), &event)
			continue
		default:
		}
		if !overdue {
			return
		}
		select {
		case event := <-events:
			g.peer.HandleEvent(g.now(), &event)
		case <-time.After(eventWait):
			return
		}
	}
}

const (
	unattendedResultsDelay = 3 * time.Second
	// With no input for this long the window is stuck or hidden, so its keys count as released.
	inputTimeout = time.Second
)

// seatController is the source of one seat's input: a player, a bot, or nobody.
type seatController struct {
	input   world.Input
	inputAt time.Duration
	bot     bot.Bot

	phase         world.Phase
	phaseSince    time.Duration
	nextCommandAt time.Duration // leaves time for the last command to take effect
}

// readInput runs once a tick for each player, with the predicted world.
func (g *Game) readInput(player int, seat world.SeatID, w *world.World) world.Input {
	c, now := &g.controllers[player], g.now()
	if g.options.Unattended {
		if command, due := c.autoCommand(w, seat, now, g.options.Bot); due {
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

// autoCommand returns the command, if one is due, that keeps an unattended seat from holding the others up.
func (c *seatController) autoCommand(w *world.World, seat world.SeatID, now time.Duration, botPicks bool) (world.Command, bool) {
	if phase := w.PhaseOf(seat); phase != c.phase {
		c.phase, c.phaseSince, c.nextCommandAt = phase, now, 0
	}
	var command world.Command
	switch offer := &w.Heroes[seat].Offer; {
	case now < c.nextCommandAt:
		return command, false
	case c.phase == world.InLobby && !w.Seats[seat].Ready:
		command = world.Command{Kind: world.SetReady, Value: 1}
	case c.phase == world.AtResults && now-c.phaseSince >= unattendedResultsDelay:
		command = world.Command{Kind: world.LeaveResults}
	case c.phase == world.InRun && w.Heroes[seat].Chest.HoldsUpPlay() && w.IsPaused() && !botPicks:
		command = world.Command{Kind: world.CloseChest, Serial: w.Heroes[seat].Chest.Serial}
	case c.phase == world.InRun && offer.IsOpen() && !botPicks && offer.Hand == world.ShrineHand: // a boon may have a price
		command = world.Command{Kind: world.SkipCards, Serial: offer.Serial}
	case c.phase == world.InRun && offer.IsOpen() && !botPicks:
		command = world.Command{Kind: world.PickCard, Serial: offer.Serial}
	default:
		return command, false
	}
	c.nextCommandAt = now + time.Second/2
	return command, true
}

// reportDesync records a checksum mismatch after the resync. Each report replaces the last, so they cannot fill a disk.
func (g *Game) reportDesync(tick fixed.Ticks, difference string) {
	slog.Warn("resynced after a checksum mismatch", "tick", int32(tick), "field", difference)
	if g.options.ReportDir == "" {
		return
	}
	report := fmt.Sprintf("Protocol %d, tick %d.\nThe first field that differs, here and at the host (there):\n%s\n",
		link.Protocol, int32(tick), difference)
	err := os.MkdirAll(g.options.ReportDir, 0o700)
	if err == nil {
		err = os.WriteFile(filepath.Join(g.options.ReportDir, "desync.txt"), []byte(report), 0o600)
	}
	if err != nil {
		slog.Warn("could not write the desync report", "error", err)
	}
}
