package cue

import (
	"fmt"
	"io/fs"
	"sync"

	"altair/assets"
	"altair/data"
	"altair/render/atlas"
	"altair/render/internal/look"
	"altair/render/sound"
)

// soundLooks is assets/looks/sounds.toml.
type soundLooks struct {
	AutoWeapon  look.AutoWeaponRows[Name]  `toml:"auto_weapon"`
	AimedWeapon look.AimedWeaponRows[Name] `toml:"aimed_weapon"`
	Windup      look.AttackRows[Name]
	Strike      look.AttackRows[Name]
	Music       musicLooks
}

func (n *Name) Resolve(*atlas.Atlas) error {
	if !sound.HasCue(string(*n)) {
		return fmt.Errorf("unknown cue %q", *n)
	}
	return nil
}

func loadLooks(files fs.FS) (*soundLooks, error) {
	looks := new(soundLooks)
	return looks, look.Load(files, "sounds", nil, looks)
}

var builtInLooks = sync.OnceValue(func() *soundLooks {
	looks, err := loadLooks(assets.Files())
	if err != nil {
		panic(err) // the files are embedded, and a test loads them
	}
	return looks
})

// cueOrFallback prefers the cue that is named after a row's look.
func cueOrFallback(own string, fallback *Name) Name {
	if sound.HasCue(own) {
		return Name(own)
	}
	return *fallback
}

// ForAutoWeapon is the cue of a weapon, an ability, or an effect that one of them triggers.
func ForAutoWeapon(row *data.AutoWeapon) Name {
	prefix := "ability/"
	if row.IsWeapon {
		prefix = "weapon/"
	}
	return cueOrFallback(prefix+row.Look, builtInLooks().AutoWeapon.For(row.Look, row.Behaviour))
}

func aimedWeaponCue(row *data.AimedWeapon) Name {
	return cueOrFallback("arm/"+row.Look, builtInLooks().AimedWeapon.For(row.Look, look.AimedKindOf(row)))
}

func windupCue(row *data.Attack) Name {
	return cueOrFallback("windup/"+row.Look, builtInLooks().Windup.For(row.Look, row.Behaviour))
}

// affixCue is empty for an affix with no cue of its own, whose triggers may run many times a second.
func affixCue(row *data.Affix) Name { return cueOrFallback("affix/"+row.Look, new(Name)) }

func attackCue(row *data.Attack) Name {
	switch {
	case row.KeepsMoving: // these are too frequent for two sounds each
		return ""
	case row.Behaviour == data.Blast && row.Damage == 0:
		return curse
	}
	return *builtInLooks().Strike.For(row.Look, row.Behaviour)
}
