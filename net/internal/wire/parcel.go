package wire

import (
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"fmt"
	"io"

	"altair/data"
)

const (
	// pieceSize is small enough that a parcel never holds inputs up behind it.
	pieceSize = 1024
	// maxParcel bounds what a guest will collect from a host.
	maxParcel = 1 << 20

	maxRuleFiles = 2 * data.MaxFiles // the built-in ones, and the edits
	maxRuleBytes = 2 * data.MaxEditBytes
)

// Parcel is a world, and all that a guest needs to carry it on. It travels in pieces.
type Parcel struct {
	Session  uint64
	Term     Term
	Rules    []byte // from PackRules; empty if the guest holds them
	Snapshot []byte
}

func (p *Parcel) code(c *coder) {
	number(c, &p.Session)
	p.Term.code(c)
	c.blob(&p.Rules)
	c.blob(&p.Snapshot)
}

// Pieces cuts a parcel up for the Sure lane.
func (p *Parcel) Pieces() (pieces []Piece) {
	var c coder
	p.code(&c)
	for offset := 0; offset < len(c.bytes); offset += pieceSize {
		pieces = append(pieces, Piece{Offset: offset, Total: len(c.bytes), Bytes: c.bytes[offset:min(offset+pieceSize, len(c.bytes))]})
	}
	return pieces
}

// OpenParcel reads the bytes of all the pieces.
func OpenParcel(whole []byte) (*Parcel, error) {
	var p Parcel
	c := coder{bytes: whole, reading: true}
	p.code(&c)
	if err := c.finish(); err != nil {
		return nil, fmt.Errorf("parcel: %w", err)
	}
	return &p, nil
}

// Piece is part of a parcel. One at offset 0 begins a new parcel.
type Piece struct {
	Offset, Total int
	Bytes         []byte
}

func (*Piece) kind() kind { return pieceKind }

func (m *Piece) code(c *coder) {
	bounded(c, &m.Offset, maxParcel)
	bounded(c, &m.Total, maxParcel)
	c.blob(&m.Bytes)
}

// RulesID tells one set of rule files from another.
type RulesID [16]byte

func IdentifyRules(rules *data.Rules) RulesID {
	sum := sha256.Sum256(fileBytes(rules.Files()))
	return RulesID(sum[:len(RulesID{})])
}

// PackRules is the rule files, compressed.
func PackRules(rules *data.Rules) []byte { return packFiles(rules.Files()) }

func packFiles(files []data.File) []byte {
	var packed bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.DefaultCompression) // fails only on a bad level
	_, _ = packer.Write(fileBytes(files))                           // a buffer takes everything
	packer.Close()
	return packed.Bytes()
}

// UnpackRules loads and checks a host's rule files.
func UnpackRules(packed []byte) (*data.Rules, error) {
	plain, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), maxRuleBytes))
	if err != nil {
		return nil, fmt.Errorf("rule files: %w", err)
	}
	var files []data.File
	c := coder{bytes: plain, reading: true}
	codeFiles(&c, &files)
	if err := c.finish(); err != nil {
		return nil, fmt.Errorf("rule files: %w", err)
	}
	return data.Adopt(files)
}

func fileBytes(files []data.File) []byte {
	var c coder
	codeFiles(&c, &files)
	return c.bytes
}

func codeFiles(c *coder, files *[]data.File) {
	list(c, files, maxRuleFiles, func(c *coder, file *data.File) {
		c.text(&file.Name)
		c.text(&file.Text)
	})
}
