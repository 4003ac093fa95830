# The parts of the names that are put together once the written ones are used up.

given: [Abel, Ada, Agnes, Alf, Amos, Ann, Bess, Cal, Col, Dan, Dot, Eli, Enid, Eve, Gil, Hal, Hob, Ida, Ivy, Jack, Jem,
  Joan, Kit, Lem, Liz, Mab, Meg, Moll, Nan, Nat, Ned, Nell, Peg, Rob, Sal, Sam, Sim, Tam, Tib, Tom, Wat, Will, Old,
  Young, Widow, Parson, Goody, Long, Poor, Aunt]

surnames: [Abney, Ackroyd, Amory, Applin, Arkle, Askew, Bagley, Bantock, Barlow, Batt, Beale, Bickle, Blount, Boddy,
  Bragg, Brill, Bunce, Burdock, Cabot, Catlin, Chubb, Clegg, Cobbold, Coyle, Crake, Crimp, Cudlip, Dabney, Dacre,
  Dimmock, Dobbin, Doggett, Drury, Dunn, Eccle, Elphick, Ewart, Fane, Farrow, Fenn, Finch, Flack, Frome, Gadd, Gamble,
  Garrod, Gedge, Gosse, Grice, Gunn, Hackett, Hanmer, Hatch, Hewitt, Hobday, Huckle, Ibbot, Inchley, Ingram, Jagger,
  Jessop, Jolliffe, Judd, Keeble, Kemp, Kettle, Kidd, Lamb, Larkin, Leach, Lovell, Lugg, Mabbott, Maddock, Meakin, Moss,
  Mudge, Napper, Noake, Nunn, Oddy, Ogle, Orrell, Padgett, Peachey, Pegler, Pinnock, Prout, Pye, Quill, Quarmby, Rudd,
  Rackham, Reddy, Rumbold, Sallow, Scaife, Shadbolt, Skeat, Snell, Sprake, Tapp, Tebbutt, Thrupp, Tolley, Tuck, Twigg,
  Udall, Usher, Varley, Veale, Vosper, Wagg, Warboy, Whelk, Widger, Wragg, Yapp, Yeo]

stems: [Abing, Ald, Amber, Ar, Bag, Bar, Beck, Bin, Blax, Brad, Bram, Bur, Cad, Cal, Chad, Chil, Col, Cran, Dun, Eb, Ed,
  Elm, Fal, Farn, Fram, Gar, Gil, Glen, Had, Har, Hax, Hol, Ick, Il, Kel, Ken, Kim, Lang, Led, Lud, Mal, Mar, Mel, Mil,
  Nun, Oak, Orm, Ot, Pad, Pen, Pil, Rad, Ram, Rud, Sax, Sel, Shel, Stan, Tad, Tal, Thur, Tid, Ul, Wad, Wen, Wil, Wit,
  Yar]
