package home

import (
	"cmp"
	"crypto/ed25519"
	"fmt"
	"log/slog"

	"altair/data"
	"altair/game/world"
)

// A default name is one of each. It never comes from the account's name, since strangers see it.
var (
	epithets = [...]string{
		"Amber", "Bold", "Brave", "Bright", "Calm", "Clever", "Dusky", "Eager",
		"Gentle", "Hardy", "Keen", "Lucky", "Merry", "Nimble", "Quiet", "Swift",
	}
	creatures = [...]string{
		"Badger", "Crow", "Finch", "Fox", "Hare", "Heron", "Lark", "Lynx",
		"Marten", "Moth", "Newt", "Otter", "Owl", "Raven", "Stag", "Wren",
	}
)

// Name is the one last used. Until there is one, it is the settings' name or one made from the key,
// numbered for each player after the first.
func (p *Player) Name(settings Settings) world.Name { return p.name(p.current(), settings) }

// SavedName is Name by the settings as they are on disk, which an import changes.
func (p *Player) SavedName() world.Name {
	settings, _ := p.folder.readSettings() // a launch tells of its mistakes
	return p.Name(settings)
}

func (p place) name(own person, settings Settings) world.Name {
	if name, err := world.NewName(own.Name); err == nil && (p.number > 1 || settings.Name == "") {
		return name
	}
	name, err := world.NewName(settings.Name)
	if err != nil { // there is none, or it is invisible
		key := ed25519.NewKeyFromSeed(own.Key[:]).Public().(ed25519.PublicKey)
		name, _ = world.NewName(epithets[int(key[0])%len(epithets)] + " " + creatures[int(key[1])%len(creatures)])
	}
	if p.number > 1 {
		return name.WithSuffix(fmt.Sprintf(" %d", p.number))
	}
	return name
}

// withChoices fills in the name and class, wherever they are kept.
func (p place) withChoices(own person) person {
	settings, _ := p.folder.readSettings() // a launch tells of its mistakes
	if own.Key != (secret{}) || settings.Name != "" {
		own.Name = p.name(own, settings).String()
	}
	own.Class = p.classKey(own, settings)
	return own
}

func (p place) classKey(own person, settings Settings) string {
	if p.number == 1 {
		return settings.Class
	}
	return cmp.Or(own.Class, settings.Class)
}

// Class is the one last used, or the first if there is none or it is locked.
func (p *Player) Class(settings Settings) data.ClassID {
	class, _ := data.BuiltIn().FindClass(p.classKey(p.current(), settings))
	if !p.owns(class) {
		return 0
	}
	return class
}

func (p *Player) owns(class data.ClassID) bool {
	classes, progress := data.BuiltIn().Classes, p.Progress()
	return int(class) < len(classes) && progress.Owns(&classes[class])
}

// RememberName keeps a name for the next launch.
func (p *Player) RememberName(name world.Name) {
	if p.number > 1 {
		p.change(func(own *saved) { own.Name = name.String() })
	} else if err := p.folder.changeSettings(func(s *Settings) { s.Name = name.String() }); err != nil {
		slog.Warn("the name was not saved", "cause", err)
	}
}

// RememberClass keeps a class for the next launch, unless it is locked or exists only in edited rules.
func (p *Player) RememberClass(class data.ClassID) {
	if !p.owns(class) {
		return
	}
	key := data.BuiltIn().Classes[class].Key
	if p.number > 1 {
		p.change(func(own *saved) { own.Class = key })
	} else if err := p.folder.changeSettings(func(s *Settings) { s.Class = key }); err != nil {
		slog.Warn("the class was not saved", "cause", err)
	}
}
