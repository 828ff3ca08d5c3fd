package hud

import (
	"log/slog"
	"slices"

	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/i18n"
)

// A reveal shakes the chest, opens it, shows the gains one by one and then counts the coins.
const (
	chestShakeDuration   = fixed.Second * 2 / 5
	jackpotShakeDuration = fixed.Second
	gainInterval         = fixed.Second * 2 / 5
	coinCountDuration    = fixed.Second * 2 / 3
	coinTickInterval     = fixed.Second / 15
)

// chestReveal shows what the hero's latest chest held. Alone it is a panel that the world waits for. With others, and for a
// small chest, it is a strip that takes no input. It runs on the canvas's clock, since the world's may stand still.
type chestReveal struct {
	chest       world.ChestReveal // Timer is 0 while nothing is shown
	gains       []chestGain
	age         fixed.Ticks // of the animation, which a press can finish early
	openedAt    fixed.Ticks
	hiddenUntil fixed.Ticks // while the command to close it is on its way to the host
}

// chestGain is one line of a reveal, in the player's language.
type chestGain struct {
	look, name, detail string
	level              uint8
	evolved            bool
}

func chestGains(w *world.World, hero *world.Hero) (gains []chestGain) {
	for _, gain := range hero.Chest.Gains {
		if gain.Card.Kind == world.NoCard || gain.Card.Kind == world.CoinCard {
			break
		}
		entry := cardEntry(w.Rules, gain.Card)
		g := chestGain{look: entry.Look, name: i18n.Content(entry.Name), level: gain.Level}
		changes := levelChanges(w.Rules, gain.Card, max(gain.Level, 1)-1, gain.Level)
		if gain.Card.Kind == world.WeaponCard && forksAt(w.Rules, gain.Card.Weapon, gain.Level-1, gain.Level) {
			changes = slices.Insert(changes, 0, i18n.T("cards.forks"))
		}
		g.detail = i18n.List(changes...)
		if _, evolution := w.Rules.EvolutionOf(gain.Card.Weapon); gain.Evolved && gain.Card.Kind == world.WeaponCard && evolution != nil {
			g.look, g.detail, g.evolved = evolution.Look, i18n.T("chest.evolves", msg.Content(evolution.Name)), true
		}
		gains = append(gains, g)
	}
	return gains
}

// opensAt is the age at which the lid opens.
func (r *chestReveal) opensAt() fixed.Ticks {
	if r.chest.IsJackpot {
		return jackpotShakeDuration
	}
	return chestShakeDuration
}

// gainAt is the age at which the i-th gain appears. The coins come after the last.
func (r *chestReveal) gainAt(i int) fixed.Ticks {
	return r.opensAt() + gainInterval/2 + fixed.Ticks(i)*gainInterval
}

func (r *chestReveal) endsAt() fixed.Ticks { return r.gainAt(len(r.gains)) + coinCountDuration }

func (r *chestReveal) shownGains() (count int) {
	for count < len(r.gains) && r.age >= r.gainAt(count) {
		count++
	}
	return count
}

func (r *chestReveal) shownCoins() int32 {
	return int32(float64(r.chest.Coins) * tickFraction(r.age-r.gainAt(len(r.gains)), coinCountDuration))
}

func (r *chestReveal) update(ctx context, t *tick) {
	w, hero, now := ctx.View.Confirmed, ctx.ownHero(), ctx.Canvas.Now
	if hero.Chest.IsOpen() && hero.Chest.Serial != r.chest.Serial {
		*r = chestReveal{openedAt: now}
		slog.Debug("chest", "relic", hero.Chest.HasRelic)
	}
	r.chest = hero.Chest
	t.shared.chestIsModal = r.chest.HoldsUpPlay() && hero.Alive() && ctx.worldWaits()
	if !r.chest.IsOpen() {
		return
	}
	r.gains = chestGains(w, hero)
	for range min(t.elapsed, fixed.Second) {
		r.age++
		r.playSounds(ctx)
	}
	if !t.shared.chestIsModal {
		return
	}
	t.pressesTaken = true
	if t.in.Pressed&action.SetOf(action.Accept, action.Click) == 0 || now < max(r.openedAt+cardInputDelay, r.hiddenUntil) {
		return
	}
	if r.age < r.endsAt() {
		r.age = r.endsAt()
		ctx.Sounds.Play(cue.ChestReveal)
		return
	}
	ctx.Send(world.Command{Kind: world.CloseChest, Serial: r.chest.Serial})
	ctx.Sounds.Play(cue.Accept)
	r.hiddenUntil = now + cardReplyTimeout
}

func (r *chestReveal) playSounds(ctx context) {
	shown := r.shownGains()
	switch counting := r.age - r.gainAt(len(r.gains)); {
	case r.age == r.opensAt() && r.chest.IsJackpot:
		ctx.Sounds.Play(cue.Jackpot)
	case shown > 0 && r.age == r.gainAt(shown-1):
		ctx.Sounds.Play(cue.ChestReveal)
	case counting >= 0 && counting < coinCountDuration && counting%coinTickInterval == 0 && ctx.View.Confirmed.PaysCoins():
		ctx.Sounds.Play(cue.CoinTick)
	}
}

func (r *chestReveal) draw(ctx context, f *drawSpace) {
	switch c := ctx.Canvas; {
	case !r.chest.IsOpen() || c.Now < r.hiddenUntil:
	case ctx.chestIsModal:
		r.drawPanel(ctx)
	case ctx.chestTakesTray():
		r.drawInTray(ctx)
	default:
		r.drawStrip(ctx, f)
	}
}
