// Package bot turns a world into inputs. A bot sees only what its player would, and what it decides
// reaches the controls 200 ms later, as a player's would.
//
// Start with [Bot.Input]. A decision takes four steps: look about (sight.go), choose a goal (goal.go),
// find the cheapest way toward it (move.go), and aim (quarry.go, or trigger.go for aimed arms).
// [Match] plays a whole run with bots alone.
package bot

import (
	"altair/data/fixed"
	"altair/game/world"
)

const (
	reaction   = fixed.Second / 5
	thinkEvery = fixed.Second / 10
)

// Bot plays one seat. The zero value is ready.
type Bot struct {
	// Still makes it stand where it is. It still picks cards.
	Still bool

	plan    world.Input           // its latest decision
	nerves  [reaction]world.Input // decisions on their way to the controls, by tick
	calls   fixed.Ticks
	hand    uint32      // the serial of the cards that it is looking at
	pickAt  fixed.Ticks // when it will have chosen
	sighted sight
}

// Input is the seat's controls for the next tick. Call it once a tick.
func (b *Bot) Input(w *world.World, id world.SeatID) world.Input {
	b.calls++
	h := &w.Heroes[id]
	if b.Still || !w.InRun() || !h.Alive() {
		b.plan, b.sighted.memory = world.Input{}, memory{}
	} else if (b.calls + fixed.Ticks(id)).Every(thinkEvery) {
		b.plan = b.think(w, h)
	}
	nerve := &b.nerves[b.calls%reaction]
	input := *nerve
	*nerve = b.plan
	return input
}

// Card is the command that picks a card or rerolls, when the bot has one to send. Call it after Input.
func (b *Bot) Card(w *world.World, id world.SeatID) (world.Command, bool) {
	h := &w.Heroes[id]
	if !w.InRun() || !h.Offer.Open() {
		b.hand = 0
		return world.Command{}, false
	}
	if b.hand != h.Offer.Serial {
		b.hand, b.pickAt = h.Offer.Serial, b.calls+reaction
	}
	if b.calls < b.pickAt {
		return world.Command{}, false
	}
	b.pickAt = b.calls + fixed.Second // in case this one comes to nothing
	return choose(w, h), true
}

func (b *Bot) think(w *world.World, h *world.Hero) world.Input {
	// It knows what it has already decided, so it plans from where that will have taken it.
	from := h.Pos
	for i := range reaction {
		if input := b.nerves[(b.calls+i)%reaction]; input.Buttons&world.Moving != 0 {
			from = w.Move(from, input.Move.Angle().Step(w.Stride(h)*fixed.Num(w.Pace())))
		}
	}
	b.sighted.look(w, h, from)
	input := b.sighted.bestMove(b.plan)
	if w.Mode().Aimed() {
		return b.sighted.useArms(input, b.plan)
	}
	if quarry, inSight := b.sighted.aim(); inSight {
		input.Buttons |= world.Aiming
		input.Aim = world.Toward(quarry.Sub(from))
	}
	return input
}
