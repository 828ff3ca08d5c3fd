package entity

import (
	"cmp"
	"errors"
	"slices"

	"altair/data"
	"altair/render/atlas"
	"altair/render/internal/fx"
	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// Looks is creatures.toml, with elites.toml, statuses.toml and perks.toml.
type Looks struct {
	DefaultHero  look.Sprite `toml:"default_hero"`
	DefaultEnemy EnemyLook   `toml:"default_enemy"`
	DefaultBoss  EnemyLook   `toml:"default_boss"`
	Enemy        map[string]*EnemyLook
	Minion       look.AutoWeaponRows[look.Sprite]

	statuses StatusLooks
	perks    PerkLooks
	elites   EliteLooks
}

// Load reads the looks of creatures, and of the statuses and perks that are drawn on them.
func (l *Looks) Load(library *fx.Library) error {
	return errors.Join(library.Load("creatures", l), library.Load("elites", &l.elites), fx.LoadGroups(library, "creatures", "enemy", &l.Enemy),
		fx.LoadWithGroups(library, "statuses", &l.statuses, &l.statuses.Look), fx.LoadWithGroups(library, "perks", &l.perks, &l.perks.Look))
}

func (l *Looks) Resolve(*atlas.Atlas) error {
	if l.DefaultEnemy.Sprite == nil || l.DefaultBoss.Sprite == nil {
		return errors.New("default_enemy and default_boss need a sprite")
	}
	return nil
}

// EnemyLook is what an enemy or a boss needs besides its sprite.
type EnemyLook struct {
	Sprite          *look.Sprite
	Hovers          bool
	Color           look.Color
	EntranceStretch paint.Vec `toml:"entrance_stretch"`
	Flourish        fx.Steps
}

// body is the sprites of one hero, enemy or minion. A missing pose uses the walk sprite.
type body struct {
	walk, windup, strike, down, still *atlas.Sprite
	leap, submerged, roll             *atlas.Sprite
	attack, dash                      *atlas.Sprite // a hero's; nil if its look has none
	size                              paint.Vec     // of the walk sprite's opaque part, in world pixels
	floats                            bool
	boss                              *EnemyLook // nil unless it is a boss
}

// newBody uses the first name that has a sprite. The last one must.
func newBody(a *atlas.Atlas, names ...string) body {
	name := names[slices.IndexFunc(names, func(name string) bool { return a.Sprite(name) != nil })]
	pose := func(suffix string) *atlas.Sprite { return a.Sprite(name+suffix, name) }
	size := paint.FromPoint(pose("").OpaqueBounds.Size()).Mul(paint.ArtPixel)
	return body{
		walk: pose(""), windup: pose("/windup"), strike: pose("/strike"), down: pose("/down"), still: pose("/still"),
		leap: a.Sprite(name+"/leap", name+"/strike", name), submerged: pose("/submerged"), roll: pose("/roll"),
		attack: a.Sprite(name + "/attack"), dash: a.Sprite(name + "/dash"), size: size,
	}
}

func newEnemyBody(a *atlas.Atlas, looks *Looks, kind *data.Enemy) body {
	fallback := &looks.DefaultEnemy
	if kind.IsBoss() {
		fallback = &looks.DefaultBoss
	}
	own := cmp.Or(looks.Enemy[kind.Look], fallback)
	b := newBody(a, "enemy/"+kind.Look, own.Sprite.Name(), fallback.Sprite.Name())
	b.floats = kind.Ethereal || kind.Movement == data.Weave || own.Hovers
	if kind.IsBoss() && len(own.Flourish) > 0 {
		b.boss = own
	} else if kind.IsBoss() {
		b.boss = fallback
	}
	return b
}

// newMinionBody is nil for a weapon whose shots are not creatures.
func newMinionBody(a *atlas.Atlas, looks *Looks, row *data.AutoWeapon) *body {
	if fallback := looks.Minion.For(row.Look, row.Behaviour).Name(); fallback != "" {
		return new(newBody(a, "minion/"+row.Look, fallback))
	}
	return nil
}

// footPos is the position of a body's feet. Its position in the rules is at about waist height.
func (b *body) footPos(pos paint.Vec) paint.Vec { return pos.Up(-0.38 * b.size.Y) }

func (b *body) headPos(pos paint.Vec) paint.Vec { return b.footPos(pos).Up(b.size.Y) }

func drawShadow(canvas *paint.Canvas, shadow *atlas.Sprite, foot paint.Vec, width, opacity float64) {
	zoom := width / float64(shadow.Size.X*paint.ArtPixel)
	canvas.Sprite(shadow, paint.Pose{Pos: foot.Up(2), Stretch: paint.UniformStretch(zoom)}, paint.Black.Fade(0.5*opacity))
}
