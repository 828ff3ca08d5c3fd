package save

import (
	"cmp"
	"crypto/ed25519"
	"fmt"
	"log/slog"

	"altair/data"
	"altair/game/world"
	"altair/ui/internal/config"
)

// A default name is an adjective and an animal. It never comes from the account's name, since strangers see it.
// It is not translated: it is how friends know the player, so it must not change with the language.
var (
	nameAdjectives = [...]string{
		"Amber", "Bold", "Brave", "Bright", "Calm", "Clever", "Dusky", "Eager",
		"Gentle", "Hardy", "Keen", "Lucky", "Merry", "Nimble", "Quiet", "Swift",
	}
	nameAnimals = [...]string{
		"Badger", "Crow", "Finch", "Fox", "Hare", "Heron", "Lark", "Lynx",
		"Marten", "Moth", "Newt", "Otter", "Owl", "Raven", "Stag", "Wren",
	}
)

// Name is the one last used. Until there is one, it is the settings' name or one made from the key,
// numbered for each player after the first.
func (p *Player) Name(settings config.Settings) world.Name {
	return p.resolveName(p.currentInfo(), settings)
}

// SavedName is Name with the settings that are on disk, which an import may have changed.
func (p *Player) SavedName() world.Name { return p.Name(p.readSettings()) }

func (p playerFiles) readSettings() config.Settings {
	settings, _ := p.folder.SettingsFile().Read() // errors are reported at launch
	return settings
}

func (p playerFiles) resolveName(stored playerInfo, settings config.Settings) world.Name {
	if name, err := world.NewName(stored.Name); err == nil && (p.number > 1 || settings.Name == "") {
		return name
	}
	name, err := world.NewName(settings.Name)
	if err != nil { // there is none, or it is invisible
		key := ed25519.NewKeyFromSeed(stored.Key[:]).Public().(ed25519.PublicKey)
		name, _ = world.NewName(nameAdjectives[int(key[0])%len(nameAdjectives)] + " " + nameAnimals[int(key[1])%len(nameAnimals)])
	}
	if p.number > 1 {
		return name.WithSuffix(fmt.Sprintf(" %d", p.number))
	}
	return name
}

// withNameAndClass fills in the name and class, from the settings if that is where they are kept.
func (p playerFiles) withNameAndClass(stored playerInfo) playerInfo {
	settings := p.readSettings()
	if stored.Key != (keySeed{}) || settings.Name != "" {
		stored.Name = p.resolveName(stored, settings).String()
	}
	stored.Class = p.classKey(stored, settings)
	return stored
}

func (p playerFiles) classKey(stored playerInfo, settings config.Settings) string {
	if p.number == 1 {
		return settings.Class
	}
	return cmp.Or(stored.Class, settings.Class)
}

// Class is the one last used, or the first if there is none or it is locked.
func (p *Player) Class(settings config.Settings) data.ClassID {
	class, _ := data.BuiltIn().FindClass(p.classKey(p.currentInfo(), settings))
	if !p.ownsClass(class) {
		return 0
	}
	return class
}

func (p *Player) ownsClass(class data.ClassID) bool {
	classes, progress := data.BuiltIn().Classes, p.Progress()
	return int(class) < len(classes) && progress.OwnsClass(&classes[class])
}

// SaveName stores a name for the next launch.
func (p *Player) SaveName(name world.Name) {
	if p.number > 1 {
		p.updateProfile(func(stored *profileFile) { stored.Name = name.String() })
	} else if err := p.folder.SettingsFile().Update(func(s *config.Settings) { s.Name = name.String() }); err != nil {
		slog.Warn("the name was not saved", "cause", err)
	}
}

// SaveClass stores a class for the next launch, unless it is locked or exists only in edited rules.
func (p *Player) SaveClass(class data.ClassID) {
	if !p.ownsClass(class) {
		return
	}
	key := data.BuiltIn().Classes[class].Key
	if p.number > 1 {
		p.updateProfile(func(stored *profileFile) { stored.Class = key })
	} else if err := p.folder.SettingsFile().Update(func(s *config.Settings) { s.Class = key }); err != nil {
		slog.Warn("the class was not saved", "cause", err)
	}
}
