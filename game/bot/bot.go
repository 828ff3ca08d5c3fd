// Package bot turns a world into inputs. A bot sees only what its player would, and what it decides
// reaches the controls 200 ms later, as a player's would.
//
// Start with [Bot.NextInput]. A decision takes four steps: look about (sight.go), choose a goal (goal.go),
// find the cheapest way toward it (move.go), and aim (quarry.go, or trigger.go for aimed arms).
// [Match] plays a whole run with bots alone.
package bot

import (
	"altair/data/fixed"
	"altair/game/world"
)

const (
	reactionDelay    = fixed.Second / 5
	decisionInterval = fixed.Second / 10
)

// Bot plays one seat. The zero value is ready.
type Bot struct {
	// Still makes it stand where it is. It still picks cards.
	Still bool

	plan          world.Input                // its latest decision
	delayedInputs [reactionDelay]world.Input // decisions on their way to the controls, by tick
	tick          fixed.Ticks
	offerSerial   uint32      // the serial of the cards that it is looking at
	pickAt        fixed.Ticks // when it will have chosen
	planner       planner
}

// NextInput is the seat's controls for the next tick. Call it once a tick.
func (b *Bot) NextInput(w *world.World, id world.SeatID) world.Input {
	b.tick++
	h := &w.Heroes[id]
	if b.Still || !w.InRun() || !h.Alive() {
		b.plan, b.planner.memory = world.Input{}, memory{}
	} else if (b.tick + fixed.Ticks(id)).IsMultipleOf(decisionInterval) {
		b.plan = b.decide(w, h)
	}
	delayed := &b.delayedInputs[b.tick%reactionDelay]
	input := *delayed
	*delayed = b.plan
	return input
}

// CardCommand is the command that picks a card or rerolls, when the bot has one to send. Call it after Input.
func (b *Bot) CardCommand(w *world.World, id world.SeatID) (world.Command, bool) {
	h := &w.Heroes[id]
	if !w.InRun() || !h.Offer.IsOpen() {
		b.offerSerial = 0
		return world.Command{}, false
	}
	if b.offerSerial != h.Offer.Serial {
		b.offerSerial, b.pickAt = h.Offer.Serial, b.tick+reactionDelay
	}
	if b.tick < b.pickAt {
		return world.Command{}, false
	}
	b.pickAt = b.tick + fixed.Second // in case this one comes to nothing
	return chooseCard(w, h), true
}

func (b *Bot) decide(w *world.World, h *world.Hero) world.Input {
	// It knows what it has already decided, so it plans from where that will have taken it.
	from := h.Pos
	for i := range reactionDelay {
		if input := b.delayedInputs[(b.tick+i)%reactionDelay]; input.Buttons&world.Moving != 0 {
			from = w.MoveBody(from, input.Move.Angle().Vec(w.MoveSpeedPerTick(h)*fixed.Num(w.TicksPerFrame())))
		}
	}
	b.planner.scanWorld(w, h, from)
	input := b.planner.bestMove(b.plan)
	if w.Mode().HasAimedWeapons() {
		return b.planner.addAimAndButtons(input, b.plan)
	}
	if enemy, inSight := b.planner.aimPoint(); inSight {
		input.Buttons |= world.Aiming
		input.Aim = world.DirectionOf(enemy.Sub(from))
	}
	return input
}
