package entity

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

type enemyAppearance struct {
	sprite  *atlas.Sprite
	pose    paint.Pose // as if it faced right
	opacity float64
	tint    paint.Color // multiplies the sprite's colours
	overlay paint.Color // drawn over the sprite
	outline paint.Color
}

func (r *Renderer) drawEnemy(dc *layer.Context, e *world.Enemy, pos paint.Vec) {
	b, kind := r.bodyOf(e), dc.World.KindOf(e)
	var p enemyAppearance
	switch kind.Role {
	case data.Projectile:
		drawProjectile(dc, e, b, pos)
		return
	case data.Prop:
		p = propAppearance(dc, e, b, pos)
	case data.Objective:
		p = objectiveAppearance(dc, e, b, pos)
	case data.Phylactery:
		p = phylacteryAppearance(dc, e, b)
	default:
		p = creatureAppearance(dc, e, b)
	}
	switch {
	case e.IsElite():
		p.highlightBoss(dc, r.eliteColor(dc.World, e.ID), b, pos)
	case kind.IsHorde(): // a boss or an elite nearly always has a status effect, and should keep its colours
		r.applyStatusTint(e, &p)
		p.dimIfWeak(dc, kind)
	case kind.Role != data.Prop && kind.Role != data.Objective:
		p.highlightBoss(dc, r.AuraColor(dc, e), b, pos)
	}
	p.applySpawnAnimation(dc, e, b)
	r.applyRevealAnimation(dc, e, &p, pos)
	r.applyHitFlash(dc, e, &p)
	p.pose.Mirror = kind.Role == data.Horde && facesLeft(dc, e) || kind.Role == data.Objective && e.Aim.Vec(fixed.One).X < 0
	isDawn := dc.World.Run.Dawn.HasBegun()
	if isDawn && kind.Role == data.Horde {
		p.applyDawn(dc, e, b, pos)
	}
	if kind.Role == data.Horde && dc.World.Mode().EnemyAI != data.ChaseAI {
		r.updateAlertAndFacing(dc, e, &p, b.headPos(pos))
	}
	p.pose.Pos, p.pose.AnchorBottom = b.footPos(pos).Add(p.pose.Pos), true
	if p.pose.Mirror {
		p.pose.Skew = -p.pose.Skew
	}
	if e.Action == world.WindingUp {
		p.outline = dc.DangerColor.Fade(0.8)
		drawSummoningRing(dc, e, pos)
		drawHealingRing(dc, e, pos)
	}
	drawGuard(dc, e, pos)
	r.drawEnemyFooting(dc, e, b, &p, b.footPos(pos))
	if e.IsElite() {
		p.enlarge(e.Scale().Float())
	}
	p.drawDashTrail(dc, e)
	p.showMomentum(dc, e, b, pos)
	p.showMarch(dc, e, b, pos)
	p.showRage(dc, e, b, pos)
	p.draw(dc.Bodies)
	if !isDawn {
		r.drawEnemyExtras(dc, e, &p, pos)
	}
}

// drawEnemyExtras draws what goes over a body while the fight lasts.
func (r *Renderer) drawEnemyExtras(dc *layer.Context, e *world.Enemy, p *enemyAppearance, pos paint.Vec) {
	b, kind := r.bodyOf(e), dc.World.KindOf(e)
	if kind.IsBoss() || kind.Role == data.Phylactery && e.Master != 0 && (kind.ExposedWithin > 0 || e.Faded) {
		r.bossOverlays = append(r.bossOverlays, bossOverlay{e, pos, *p})
	}
	if e.Alive() && e.IsElite() {
		p.drawAboveEffects(dc, pos)
		r.drawEliteMarks(dc, e, b, pos)
	} else if e.Alive() && kind.Role == data.Objective {
		p.drawAboveEffects(dc, pos)
	}
	if e.Alive() && kind.Role == data.Horde && !isResurrecting(dc, e) {
		r.drawEnemyStatuses(dc, e, b, pos)
	}
}

func (r *Renderer) applyHitFlash(dc *layer.Context, e *world.Enemy, p *enemyAppearance) {
	h, struck := r.hitFlashes[e.ID]
	if !struck {
		return
	}
	flash := h.strength * paint.Ramp(dc.Time-h.time, flashSeconds, flashSeconds/4)
	if kind := dc.World.KindOf(e); e.IsElite() || kind.IsBoss() || kind.Role == data.Objective {
		flash *= 0.25 // it is hit constantly, and must stay readable
	}
	p.overlay = p.overlay.Mix(paint.White, dc.ZeroIfFlashesOff(0.7*flash))
	p.pose.Stretch = p.pose.Stretch.Add(paint.XY(0.16, -0.14).Mul(flash))
}

func (p *enemyAppearance) draw(canvas *paint.Canvas) {
	canvas.Sprite(p.sprite, p.pose, p.tint.Fade(p.opacity))
	if p.overlay != paint.Transparent {
		canvas.Silhouette(p.sprite, p.pose, p.overlay.Fade(p.opacity))
	}
	if p.outline != paint.Transparent {
		canvas.Outline(p.sprite, p.pose, p.outline.Fade(p.opacity))
	}
}

// drawDashTrail draws afterimages behind a dashing enemy.
func (p *enemyAppearance) drawDashTrail(dc *layer.Context, e *world.Enemy) {
	if e.Action != world.Striking || dc.World.Rules.Attacks[e.Attack].Behaviour != data.Dash {
		return
	}
	pose := p.pose
	for _, opacity := range [...]float64{0.35, 0.2, 0.1} {
		pose.Pos = pose.Pos.AddPolar(e.Aim.Radians(), -dc.World.RadiusOf(e).Float())
		dc.Bodies.Silhouette(p.sprite, pose, dc.DangerColor.Fade(opacity))
	}
}

// creatureAppearance picks the pose for an enemy's current action.
func creatureAppearance(dc *layer.Context, e *world.Enemy, b *body) enemyAppearance {
	p := enemyAppearance{sprite: b.walk, opacity: 1, tint: paint.White}
	switch {
	case !e.Alive():
		sunk := dc.TimerProgress(e.Timer, dc.World.Rules.Director.DyingDuration*dc.World.TicksPerFrame())
		p.pose.Skew, p.pose.Stretch = -0.45*paint.EaseOut(sunk), paint.XY(0.1, -0.25).Mul(sunk)
		p.overlay = paint.Black.Fade(0.45 * sunk)
	case e.Statuses().Has(data.Frozen):
	case dc.World.IsStaggered(e):
		p.pose.Skew, p.pose.Stretch = 0.1*paint.Sine(0.7*dc.Time), paint.XY(0.08, -0.16)
		p.overlay = paint.Gold.Additive(0.15 + 0.1*paint.Sine(2*dc.Time))
	case e.Stunned:
		p.pose.Skew = 0.12 * paint.Sine(2*dc.Time+paint.Seed(e.ID).Float(0))
	case e.Action == world.WindingUp:
		windup := dc.TimerProgress(e.Timer, dc.World.Rules.Attacks[e.Attack].Windup)
		p.sprite, p.pose.Stretch = b.windup, paint.XY(0.08, -0.08).Mul(windup)
		p.pose.Pos.X = 1.5 * windup * paint.Sine(14*dc.Time)
	case e.Action == world.Striking:
		p.sprite, p.pose.Skew = b.strike, 0.12
	case dc.World.IsFaced(e):
		p.sprite = b.still
	case e.Action == world.Recovering:
		p.pose.Stretch = paint.XY(0.04, -0.06)
	default:
		p.pose = walkPose(dc, e, b)
	}
	if dc.World.KindOf(e).RevealDistance > 0 {
		p.outline = paint.Gray.Fade(0.5) // it is as dark as the ground, and would be lost when the scene dims
	}
	if e.Faded {
		p.opacity = 0.3
	}
	return p
}

// walkPose uses the run's clock, so that enemies stand still during a pause.
func walkPose(dc *layer.Context, e *world.Enemy, b *body) paint.Pose {
	pace := min(0.9+0.55*e.Speed.Float(), 3) * min(90/b.size.Y, 1) // giants take slow steps
	cycles := pace*dc.RunSeconds() + paint.Seed(e.ID).Float(0)
	pose := paint.Pose{Frame: paint.FrameAt(b.walk, cycles)}
	if b.floats {
		pose.Pos.Y = -7 + 3*paint.Sine(cycles/2)
	} else {
		pose.Pos.Y, pose.Skew = -2*paint.Parabola(paint.Fract(2*cycles)), 0.04*paint.Sine(cycles)
	}
	return pose
}

// facesLeft uses the enemy's target rather than its velocity, which flickers in a crowd.
func facesLeft(dc *layer.Context, e *world.Enemy) bool {
	if dc.World.GuardOf(e).Arc > 0 {
		return paint.Polar(e.GuardHeading.Radians(), 1).X < 0
	}
	if e.Action == world.Walking && e.Momentum == 0 && e.March.Ticks == 0 || !e.Alive() {
		return dc.World.Heroes[e.Target].Pos.X < e.Pos.X
	}
	return paint.Polar(e.Aim.Radians(), 1).X < 0
}

// propAppearance glints and has a warm outline, to tell breakable props from scenery.
func propAppearance(dc *layer.Context, e *world.Enemy, b *body, pos paint.Vec) enemyAppearance {
	const every, glint = 2.5, 0.15
	if dc.World.KindOf(e).Blocks {
		return blockAppearance(dc, e, b)
	}
	p := enemyAppearance{sprite: b.walk, opacity: 1, tint: paint.White, outline: paint.Gold.Fade(0.35)}
	since := every * paint.Fract(dc.Time/every+paint.Seed(e.ID).Float(0))
	if since < glint {
		p.pose.Frame = 1
	}
	if !e.Alive() {
		p.pose.Skew = 0.15 * paint.Sine(12*dc.Time)
	}
	dc.Floor.EllipseGlow(b.footPos(pos), paint.XY(44, 26), paint.Orange.Additive(0.25))
	dc.AddLight(pos, 70, paint.Gold, 0.5)
	fx.DrawTwinkle(dc, b.headPos(pos).Add(paint.XY(8, 6)), since/(3*glint), paint.Gold)
	return p
}

// phylacteryAppearance hovers upright, whatever it is casting.
func phylacteryAppearance(dc *layer.Context, e *world.Enemy, b *body) enemyAppearance {
	cycles := dc.RunSeconds() + paint.Seed(e.ID).Float(0)
	pose := paint.Pose{Pos: paint.XY(0, -7+3*paint.Sine(cycles/2)), Frame: int(6 * cycles)}
	if e.Action == world.WindingUp || !e.Alive() {
		pose.Pos.X = 2 * paint.Sine(14*dc.Time)
	}
	return enemyAppearance{sprite: b.walk, pose: pose, opacity: 1, tint: paint.White}
}

// drawProjectile draws an enemy that acts as a shot. It goes above the lighting, like other hostile shots.
func drawProjectile(dc *layer.Context, e *world.Enemy, b *body, pos paint.Vec) {
	if !e.Alive() {
		return
	}
	radius, away := dc.World.RadiusOf(e).Float(), pos.Sub(dc.HeroDrawPos(e.Target)).Angle()
	dc.Danger.TaperedLine(paint.NewLineEnd(pos, 1.8*radius, dc.DangerColor.Fade(0.6)), paint.FadedLineEnd(pos.AddPolar(away, 4.5*radius), 2))
	dc.Danger.Glow(pos, 2.6*radius, dc.DangerColor.Fade(0.5))
	dc.Danger.Sprite(b.walk, paint.Pose{Pos: pos, Frame: int(8*dc.RunSeconds()) + int(e.ID%2)}, paint.White)
}

// An enemy's XP value is used as a measure of how dangerous it is.
const (
	fodderXP    = fixed.One
	dangerousXP = 5 * fixed.One
)

// fodderTint is the darkest tint at which a lone weak enemy is still visible against the ground.
var fodderTint = paint.Color{R: 0.78, G: 0.78, B: 0.84, A: 1}

// dimIfWeak dims the weakest enemies, so that dangerous ones stand out among hundreds. Beside the last boss, all are weak.
func (p *enemyAppearance) dimIfWeak(dc *layer.Context, kind *data.Enemy) {
	if kind.XP <= fodderXP || dc.World.Run.Fence.IsUp() {
		p.tint = p.tint.Mul(fodderTint)
	}
}

// depthBias draws important enemies further in front than their position, so that weaker ones don't hide them.
func depthBias(e *world.Enemy, kind *data.Enemy) float64 {
	switch {
	case kind.IsBoss() || kind.Role == data.Phylactery || kind.Role == data.Objective:
		return 100
	case e.IsElite():
		return 80
	case kind.XP >= dangerousXP:
		return 24
	}
	return 0
}

const (
	revealSeconds   = 0.45
	summonSeconds   = 0.3
	entranceSeconds = 0.9
)

// isResurrecting reports whether an enemy that its phylactery revived is still getting up.
func isResurrecting(dc *layer.Context, e *world.Enemy) bool {
	return e.Stunned && !e.Statuses().Has(data.Frozen) && e.ProtectedTimer > 0 && e.HP == e.MaxHP && dc.World.KindOf(e).ReviveDelay > 0
}

// applySpawnAnimation grows or fades in an enemy that has just spawned, been summoned or been revived.
func (p *enemyAppearance) applySpawnAnimation(dc *layer.Context, e *world.Enemy, b *body) {
	kind, age := dc.World.KindOf(e), max(dc.TicksToSeconds(e.Age), 0)
	from, color, left := paint.XY(0.2, -0.9), paint.Green, 0.0
	switch {
	case kind.IsBoss():
		from, color, left = b.boss.EntranceStretch, b.boss.Color.FixedPart(), 1-paint.EaseOut(age/entranceSeconds)
	case isResurrecting(dc, e):
		left = 1 - dc.TimerProgress(e.Statuses().Get(data.Stunned).Remaining, kind.ReviveDelay)
	case e.Master != 0:
		left = paint.Ramp(age, summonSeconds, 0)
	default: // it appears outside every hero's view, but a spectator's camera can be anywhere
		p.opacity *= paint.Ramp(age, 0, summonSeconds)
	}
	p.pose.Stretch, p.overlay = p.pose.Stretch.Lerp(from, left), p.overlay.Mix(color, left)
}

// applyRevealAnimation brings a hidden enemy out of a puff of smoke.
func (r *Renderer) applyRevealAnimation(dc *layer.Context, e *world.Enemy, p *enemyAppearance, pos paint.Vec) {
	if hidden, wasHidden := r.lastHidden[e.ID]; wasHidden {
		puff := fx.State{Pos: pos, Opacity: 1, Seed: paint.Seed(e.ID), Age: min((dc.Time-hidden)/revealSeconds, 0.99)}
		puff.DrawSmoke(dc, 7, 30, paint.Purple.Mix(paint.Gray, 0.5))
		p.opacity *= paint.Clamp01(0.3 + 3*puff.Age)
	}
}

// drawSummoningRing traces the ring in which summoned enemies are about to appear.
func drawSummoningRing(dc *layer.Context, e *world.Enemy, pos paint.Vec) {
	if attack := &dc.World.Rules.Attacks[e.Attack]; attack.Behaviour == data.Summon {
		windup := dc.TimerProgress(e.Timer, attack.Windup)
		ring := paint.Arc{Center: pos, Radius: attack.Radius.Float(), Start: dc.RunSeconds(), Sweep: paint.FullTurn * windup}
		dc.Floor.Ring(ring, paint.ArtPixel, paint.Green.Fade(0.8))
		dc.Floor.StarPolygon(ring, 5, windup, paint.Green.Fade(0.5))
	}
}

const alertSeconds = 1

// alertState tracks a patrolling enemy, which is not always chasing a hero.
type alertState struct {
	lastDrawn    float64 // seconds
	alertedFor   float64 // seconds since it noticed a hero
	smoothedVelX float64 // the raw velocity flickers, because of separation
}

// updateAlertAndFacing shows an enemy noticing a hero, and faces a patrolling one the way it walks.
func (r *Renderer) updateAlertAndFacing(dc *layer.Context, e *world.Enemy, p *enemyAppearance, head paint.Vec) {
	const rate = 6
	v, known := r.alerts[e.ID]
	if previous := dc.Previous.Enemy(e.ID); previous != nil && previous.Pos.X != e.Pos.X {
		v.smoothedVelX = paint.Approach(v.smoothedVelX, (e.Pos.X - previous.Pos.X).Float(), rate, dc.Delta)
	}
	switch {
	case e.AlertTimer == 0:
		v.alertedFor = 0
		if e.Action == world.Walking && e.Alive() {
			p.pose.Mirror = v.smoothedVelX < 0
		}
	case !known: // it was already chasing when it came into view
		v.alertedFor = alertSeconds
	default:
		v.alertedFor += dc.Delta
	}
	v.lastDrawn = dc.Time
	r.alerts[e.ID] = v
	if e.AlertTimer > 0 && e.Alive() && v.alertedFor < alertSeconds {
		p.pose.Pos.Y -= 8 * paint.Parabola(4*v.alertedFor) // a startled hop
		drawAlertIcon(dc, head, v.alertedFor/alertSeconds)
	}
}

func drawAlertIcon(dc *layer.Context, head paint.Vec, age float64) {
	pop := paint.UniformStretch(1 + 0.6*paint.Parabola(4*age))
	pose := paint.Pose{Pos: head.Up(4 + 8*paint.EaseOut(5*age)), AnchorBottom: true, Stretch: pop}
	dc.Marks.Sprite(dc.Atlas.Sprite("mark/alert"), pose, paint.Gold.Mix(paint.Red, age).Fade(dc.VisibilityInDarkness(head)*paint.Ramp(age, 1, 0.8)))
}
