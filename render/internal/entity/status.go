package entity

import (
	"cmp"
	"errors"

	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// StatusLooks is statuses.toml and its group files.
type StatusLooks struct {
	Default StatusLook
	Look    map[string]*StatusLook
}

// StatusLook says how a status is drawn. Every part is optional.
type StatusLook struct {
	Color         *look.Color
	Tint, Overlay *look.Color
	OverlayAlpha  float64 `toml:"overlay_alpha"`
	Priority      int
	Full          float64
	Crowd         int
	Enemy, Hero   fx.Steps
}

func (l *StatusLook) Resolve(*atlas.Atlas) error {
	if l.Full < 0 || l.Crowd < 0 {
		return errors.New("full and crowd can't be negative")
	}
	return nil
}

// statusStyle is a status's look, and what is remembered about it between frames.
type statusStyle struct {
	*StatusLook
	icon          *atlas.Sprite // may be nil
	color         paint.Color
	full          float64
	countsCharges bool    // and not its amount; every status has at least one charge
	crowd, inView int     // enemies
	hiddenShare   float64 // of the enemies that have it, those whose steps are left out
}

func newStatusStyle(a *atlas.Atlas, looks *StatusLooks, row *data.Status) statusStyle {
	const defaultCrowd = 24
	l := cmp.Or(looks.Look[row.Look], &looks.Default)
	return statusStyle{
		StatusLook: l, icon: a.Sprite("status-icon/" + row.Look), color: colorOrBone(l.Color),
		full: cmp.Or(l.Full, float64(max(row.Stacks, 1))), crowd: cmp.Or(l.Crowd, defaultCrowd), countsCharges: row.BoostsAttacks(),
	}
}

func colorOrBone(c *look.Color) paint.Color {
	if c == nil {
		return paint.Bone
	}
	return c.FixedPart()
}

// stateOn is where the steps on a body start from: its middle, with half its height as the radius.
func (b *body) stateOn(dc *layer.Context, pos paint.Vec, seed paint.Seed) fx.State {
	return fx.State{Pos: b.footPos(pos).Up(b.size.Y / 2), Radius: b.size.Y / 2, Length: b.size.X / 2, Seed: seed, Clock: dc.Time}
}

// apply fills in what depends on the status. Its age runs from 0 to 1 in its last second.
func (s *statusStyle) apply(e *fx.State, status *world.Status) {
	e.Color, e.Sprite, e.Age = s.color, s.icon, paint.Ramp(status.Remaining.Seconds().Float(), 1, 0)
	if e.Stacks = paint.Clamp01(status.Amount.Float() / s.full); s.countsCharges {
		e.Stacks = paint.Clamp01(float64(status.Charges) / s.full)
	}
}

// thinStatuses picks how many enemies show each status in this frame, from how many had it in the last.
func (r *Renderer) thinStatuses(dc *layer.Context) {
	const rate = 4
	for i := range r.statuses {
		if s := &r.statuses[i]; s.inView > 0 || s.hiddenShare > 0 {
			hidden := 1 - float64(s.crowd)/float64(max(s.inView, s.crowd))
			s.hiddenShare, s.inView = paint.Approach(s.hiddenShare, hidden, rate, dc.Delta), 0
		}
	}
}

// applyStatusTint tints an enemy for its status of the highest priority.
func (r *Renderer) applyStatusTint(e *world.Enemy, p *enemyAppearance) {
	var top *statusStyle
	for _, status := range e.Statuses().Active() {
		if s := &r.statuses[status.ID]; (s.Tint != nil || s.Overlay != nil) && (top == nil || s.Priority > top.Priority) {
			top = s
		}
	}
	if top != nil && top.Tint != nil {
		p.tint = top.Tint.WithOwnAndDanger(top.color, paint.White)
	}
	if top != nil && top.Overlay != nil {
		p.overlay = p.overlay.Mix(top.Overlay.WithOwnAndDanger(top.color, paint.White), top.OverlayAlpha)
	}
}

// drawEnemyStatuses gives each status its own shape, so that none depends on colour alone. In a crowd only some enemies show it,
// always the same ones.
func (r *Renderer) drawEnemyStatuses(dc *layer.Context, e *world.Enemy, b *body, pos paint.Vec) {
	const fadingShare = 0.2 // of those shown
	active := e.Statuses().Active()
	for i := range active {
		s, seed := &r.statuses[active[i].ID], paint.Seed(e.ID).Derive(int(active[i].ID))
		s.inView++
		rank := seed.Float(-1)
		if e.IsElite() || dc.World.KindOf(e).IsBoss() {
			rank = 1
		}
		if opacity := paint.Clamp01(1 + (rank-s.hiddenShare)/(fadingShare*(1-s.hiddenShare))); opacity > 0 && len(s.Enemy) > 0 {
			state := b.stateOn(dc, pos, seed)
			s.apply(&state, &active[i])
			state.Seat, state.Opacity = active[i].Owner, opacity
			s.Enemy.Draw(dc, state)
		}
	}
}

// drawHeroStatusesAndPerks draws the looks of what a hero has.
func (r *Renderer) drawHeroStatusesAndPerks(dc *layer.Context, h *world.Hero, b *body, pos paint.Vec) {
	state := b.stateOn(dc, pos, 0)
	state.Seat, state.Heading, state.HeroSprite = h.Seat, h.Facing.Radians(), b.walk
	state.Opacity = r.heroes[h.Seat].opacity * dc.WeaponOpacity(h.Seat)
	r.drawPerkAuras(dc, h, state)
	state.Opacity = r.heroes[h.Seat].opacity * dc.SeatOpacity(h.Seat)
	active := h.Statuses().Active()
	for i := range active {
		s := &r.statuses[active[i].ID]
		s.apply(&state, &active[i])
		state.Seed = paint.Seed(h.Seat).Derive(int(active[i].ID))
		s.Hero.Draw(dc, state)
	}
}

// StatusColor is the colour of a status's damage numbers.
func (r *Renderer) StatusColor(id data.StatusID) paint.Color { return r.statuses[id].color }
