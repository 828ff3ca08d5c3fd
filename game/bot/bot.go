// Package bot turns a world into inputs. A bot sees only what a player would, and its decisions reach the controls 200 ms later.
//
// Start with [Bot.NextInput]. A decision has four steps: scan the view (planner.go), choose a goal (goal.go), find the cheapest
// direction (move.go), and aim (aim.go). [Simulation] plays a whole run with only bots.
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
	// Still stops the bot from moving. It still picks cards.
	Still bool

	plan          world.Input                // its latest decision
	delayedInputs [reactionDelay]world.Input // inputs waiting out the reaction delay, by tick
	tick          fixed.Ticks
	offerSerial   uint32      // identifies the card offer that it is considering
	pickAt        fixed.Ticks // when it will pick a card
	planner       planner
}

// NextInput returns the seat's input for the next tick. Call it once a tick.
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

// CardCommand picks a card or rerolls, when the bot is ready to. Call it after NextInput.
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
	b.pickAt = b.tick + fixed.Second // retry if the command is ignored
	return chooseCard(w, h), true
}

func (b *Bot) decide(w *world.World, h *world.Hero) world.Input {
	// Plan from where the hero will be once the delayed inputs have been applied.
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
