package save

import (
	"cmp"
	"crypto/ed25519"
	"fmt"
	"sync"
	"time"

	"altair/data/msg"
	"altair/game/profile"
	"altair/game/world"
	"altair/ui/internal/save/archive"
)

// Player is one of the folder's players, held by one running copy of the game at a time. Its methods
// are safe from any goroutine. Those that read or change the profile never wait for the disk.
type Player struct {
	playerFiles
	saver   profileSaver
	history *archive.Store

	mu                       sync.Mutex
	profile                  profileFile
	damageNotice, saveNotice string // sentences for the player
}

// playerFiles is where one player's files are.
type playerFiles struct {
	folder Folder
	number int // from 1
}

// path is of the file or folder that is called stem+extension for the first player.
func (p playerFiles) path(stem, extension string) string {
	if p.number > 1 {
		stem = fmt.Sprintf("%s-%d", stem, p.number)
	}
	return p.folder.path(stem + extension)
}

func (p playerFiles) profilePath() string { return p.path("profile", ".toml") }

func (p playerFiles) historyPath() string { return p.path("history", "") }

// Number is the player's place in the folder, from 1.
func (p *Player) Number() int { return p.number }

// PicturesDir is the folder for pictures of nights.
func (p *Player) PicturesDir() string { return p.folder.path("pictures") }

// Identity is the key that the player's seat belongs to.
func (p *Player) Identity() ed25519.PrivateKey {
	seed := p.currentInfo().Key
	return ed25519.NewKeyFromSeed(seed[:])
}

// Progress is a copy, cheap enough for every frame. A nil Player is a new one.
func (p *Player) Progress() profile.Progress {
	if p == nil {
		return profile.Progress{}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.profile.Clone()
}

// UpdateProgress runs the function before it returns, and has the result saved at once. The function must
// not call the Player.
func (p *Player) UpdateProgress(change func(*profile.Progress)) {
	p.updateProfile(func(stored *profileFile) { change(&stored.Progress) })
	p.saver.requestSave()
}

// RecordRun banks what a confirmed world owes the player, and notes it in the history. Call it
// as often as you like.
func (p *Player) RecordRun(session uint64, w *world.World, seat world.SeatID, now time.Time) {
	p.updateProfile(func(stored *profileFile) { stored.BankEarnings(session, w, seat) })
	p.history.Record(session, w, w.Seats[seat].Key, now)
}

// History is the player's nights, and nil for a nil Player.
func (p *Player) History() *archive.Store {
	if p == nil {
		return nil
	}
	return p.history
}

// Notice tells the player why progress is not being saved, or else what damage was found at launch.
// It is empty if all is well, and for a nil Player.
func (p *Player) Notice() msg.Message {
	if p == nil {
		return msg.Message{}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if notice := cmp.Or(p.saveNotice, p.damageNotice); notice != "" {
		return msg.New("common.verbatim", notice)
	}
	return p.history.Notice()
}

// updateProfile is saved within saveInterval.
func (p *Player) updateProfile(change func(*profileFile)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change(&p.profile)
}

func (p *Player) currentInfo() playerInfo {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.profile.playerInfo
}
