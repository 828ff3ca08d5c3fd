package entity

import (
	"cmp"

	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// EliteLooks is elites.toml.
type EliteLooks struct {
	Mark    fx.Steps
	Default AffixLook
	Look    map[string]*AffixLook
}

// AffixLook says how an affix is drawn. Every part is optional.
type AffixLook struct {
	Color     *look.Color
	Aura      fx.Steps
	OnTrigger *fx.Animation `toml:"on_trigger"`
}

// affixStyle is an affix's look, with the default's keys filled in.
type affixStyle struct {
	aura      fx.Steps
	onTrigger *fx.Animation
	color     paint.Color
	icon      *atlas.Sprite
	reach     float64
}

func newAffixStyle(a *atlas.Atlas, looks *EliteLooks, row *data.Affix) affixStyle {
	l := cmp.Or(looks.Look[row.Look], &looks.Default)
	s := affixStyle{
		aura: l.Aura, onTrigger: cmp.Or(l.OnTrigger, looks.Default.OnTrigger), color: colorOrBone(cmp.Or(l.Color, looks.Default.Color)),
		icon: a.Sprite("affix/"+row.Look, "glyph/elite"),
	}
	for _, t := range row.Triggers {
		s.reach = cmp.Or(s.reach, t.Do.Radius.Float(), t.If.Near.Float())
	}
	return s
}

// bodyOf is an enemy's sprites, at its own size. The result for an elite is valid until the next call.
func (r *Renderer) bodyOf(e *world.Enemy) *body {
	if !e.IsElite() {
		return &r.enemies[e.Kind]
	}
	r.eliteBody = r.enemies[e.Kind]
	r.eliteBody.size = r.eliteBody.size.Mul(e.Scale().Float())
	return &r.eliteBody
}

func affixesOf(w *world.World, id world.ID) []data.AffixID {
	if elite := w.EliteOf(id); elite != nil {
		return elite.Affixes()
	}
	return nil
}

// eliteColor is that of an elite's first affix.
func (r *Renderer) eliteColor(w *world.World, id world.ID) paint.Color {
	if affixes := affixesOf(w, id); len(affixes) > 0 {
		return r.affixes[affixes[0]].color
	}
	return paint.Gold
}

// enlarge multiplies whatever stretch the pose has.
func (p *enemyAppearance) enlarge(scale float64) {
	p.pose.Stretch = p.pose.Stretch.Mul(scale).Add(paint.UniformStretch(scale))
}

// drawAboveEffects draws a body again, more faintly, or the shots and blasts that are aimed at it would bury it.
func (p *enemyAppearance) drawAboveEffects(dc *layer.Context, pos paint.Vec) {
	opacity := p.opacity * dc.VisibilityInDarkness(pos)
	dc.Danger.Sprite(p.sprite, p.pose, p.tint.Fade(0.65*opacity))
	dc.Danger.Outline(p.sprite, p.pose, p.outline.Fade(opacity))
}

// drawEliteMarks draws what every elite has, and the auras of this one's affixes.
func (r *Renderer) drawEliteMarks(dc *layer.Context, e *world.Enemy, b *body, pos paint.Vec) {
	state := b.stateOn(dc, pos, paint.Seed(e.ID))
	state.Opacity, state.Color = dc.VisibilityInDarkness(pos), r.eliteColor(dc.World, e.ID)
	r.eliteMark.Draw(dc, state)
	affixes := affixesOf(dc.World, e.ID)
	for _, id := range affixes {
		s := &r.affixes[id]
		state.Color, state.Sprite, state.Length = s.color, s.icon, s.reach
		s.aura.Draw(dc, state)
	}

	const barWidth, iconWidth = 72, 34
	top := b.headPos(pos).Up(20)
	if state.Opacity > 0.5 {
		r.eliteNames[e.ID] = top.Up(10)
	}
	drawSizedBar(dc, top, paint.XY(barWidth, 6), e.HP.Float()/max(e.MaxHP, 1).Float(), paint.Red.Mix(paint.Orange, 0.35), paint.Red, state.Opacity)
	for i, id := range affixes {
		at := top.Add(paint.XY(float64(2*i-1)*(barWidth+iconWidth+4)/2, 6))
		dc.Marks.Sprite(r.affixes[id].icon, paint.Pose{Pos: at}, paint.White.Fade(state.Opacity))
	}
}

// EliteNamePos is the point above an elite's health bar in the latest frame. It reports false if the elite was not drawn.
func (r *Renderer) EliteNamePos(id world.ID) (paint.Vec, bool) {
	pos, isDrawn := r.eliteNames[id]
	return pos, isDrawn
}

// ConfigureEliteEffect fills in the effect for an elite's death, or for a trigger of its affix.
func (r *Renderer) ConfigureEliteEffect(dc *layer.Context, e *fx.Effect, event *world.Event) {
	e.Sprite, e.Color, e.Opacity = r.EnemySprite(event.Enemy), r.eliteColor(dc.World, event.Subject), 1
	e.NoShakeOrFlash = !dc.Camera.InView(e.Pos, 0)
	if event.Kind != world.AffixTriggered {
		return
	}
	s := &r.affixes[event.Affix]
	e.Color, e.Radius = s.color, cmp.Or(e.Radius, max(dc.World.Rules.Enemies[event.Enemy].Radius, dc.World.Rules.Elites.MinRadius).Float())
	e.SetAnimation(dc, s.onTrigger)
}
