//! The verbs, with every way to say them.

use crate::language::{Both, Language, capitalized};
use crate::name::{Case, Name};

pub struct Entry {
    pub verb: Verb,
    /// How the engine writes the command; `{}` is the object.
    pattern: Both<&'static str>,
    /// The German button. The English one is the pattern without its object.
    button: &'static str,
    /// A head word and perhaps a particle each. German heads are stems.
    pub phrases: Both<&'static str>,
}

macro_rules! verbs {
    ($($verb:ident $english:literal $german:literal $button:literal $english_phrases:literal $german_phrases:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Verb { $($verb),* }

        pub const VERBS: &[Entry] = &[$(Entry {
            verb: Verb::$verb,
            pattern: [$english, $german],
            button: $button,
            phrases: [$english_phrases, $german_phrases],
        }),*];
    };
}

verbs! {
    Look "look" "schau dich um" "Umsehen" "look,l,look around" "schau,sieh,seh,guck,blick,l,schau um,sieh um,seh um,guck um";
    Examine "examine {}" "untersuche {}" "Untersuchen"
        "examine,x,inspect,study,check,view,watch,describe,see,observe,admire,count"
        "untersuch,u,x,betracht,pruf,uberpruf,inspizier,muster,studier,beobacht,schau an,sieh an,seh an,guck an,zahl nach";
    Search "search {}" "durchsuche {}" "Durchsuchen"
        "search,browse,leaf,read on,read further,rummage,explore,look in,look inside,look into,look under,look behind,look through,reach,find,dig,empty,sift,feel between,feel in,put hand"
        "durchsuch,blatter,lies weiter,les weiter,such,wuhl,durchwuhl,stober,durchstober,kram,grab,leer,schau in,schau unter,schau hinter,schau ins,\
         sieh in,sieh unter,sieh hinter,sieh ins,guck in,guck unter,guck hinter,schau nach,sieh nach,greif in,such ab,fass in";
    Read "read {}" "lies {}" "Lesen" "read,consult" "lies,les,lies vor";
    Take "take {}" "nimm {}" "Nehmen"
        "take,get,grab,pick,pick up,collect,fetch,steal,carry,remove,catch,take out,take off,take down,fish,retrieve,scoop,scoop up,pluck,siphon"
        "nimm,nehm,heb auf,hol,greif,schnapp,pack,steck ein,pack ein,nimm mit,nehm mit,nimm heraus,nimm raus,nimm ab,\
         stiehl,klau,fang,pfluck,entfern,sammel,angel,angl,fisch,schopf,kescher,nimm auf,zieh aus";
    Drop "drop {}" "leg {} ab" "Ablegen" "drop,discard,put down,throw away" "leg ab,lass fallen,wirf weg,werf weg,leg weg,stell hin";
    Use "use {}" "benutze {}" "Benutzen"
        "use,operate,apply,try,work,activate,flip,switch,toggle,make,release"
        "benutz,b,nutz,verwend,bedien,betatig,gebrauch,aktivier,probier,schalt,leg um,wend an,mach";
    Put "put {}" "setze {} ein" "Einsetzen"
        "put,place,drop in,drop into,drop through,insert,combine,attach,tie,fit,set,hang,lay,lean,connect,join,throw,hold,install,screw,mount,plug,fasten,\
         stick,add,slide,lower,dip,return,replace,wrap,hook,load,prop,post,pin,stretch,thread,deliver,screw in,loop"
        "leg,steck,setz ein,stell,tu,kombinier,verbind,befestig,bind,hang,lehn,wirf,werf,halt,schraub,montier,bring an,\
         bau ein,lass hinab,lass runter,schliess an,knot,tauch,wickel,senk,leg ein,schraub ein,spann,knupf,lass,fadel,fadl,hak,dreh ein,dreh rein,steck auf,klemm";
    Give "give {}" "gib {}" "Geben" "give,offer,show,hand,feed,trade,swap,present,sell,lure,bribe,tempt,hand over"
        "gib,geb,zeig,reich,biet an,schenk,futter,tausch,uberreich,ubergib,bring,verkauf,lock,bestech,bestich,stell zu";
    Open "open {}" "öffne {}" "Öffnen" "open,pry,prise,force,lever,uncork,unfold,unwrap,unscrew,drain"
        "offn,mach auf,schieb auf,klapp auf,brech auf,brich auf,hebel,hebel auf,stemm auf,entkork,schlag auf,schraub auf,entleer,lass ab";
    Unlock "unlock {}" "schließe {} auf" "Aufschließen" "unlock,unbolt" "schliess auf,sperr auf,entriegel,entriegl,entsperr";
    Close "close {}" "schließe {}" "Schließen" "close,shut,lock" "schliess,mach zu,klapp zu,schliess ab,dreh zu,sperr ab,sperr zu,verschliess";
    Push "push {}" "drücke {}" "Drücken" "push,press,shove" "druck,stoss,stoss an,press";
    Pull "pull {}" "ziehe {}" "Ziehen" "pull,tug,yank,draw,haul" "zieh,zerr,reiss,zupf";
    Move "move {}" "bewege {}" "Bewegen" "move,lift,shift,raise,shake,tilt,roll,straighten,rock,swing,shoo"
        "beweg,schieb,verschieb,ruck,verruck,heb,heb an,heb hoch,schuttel,ruttel,kipp,roll,schaukel,reit,scheuch,verscheuch,vertreib";
    Turn "turn {}" "drehe {}" "Drehen" "turn,rotate,twist,spin,turn over" "dreh,dreh auf,dreh um,wend";
    Wind "wind {}" "ziehe {} auf" "Aufziehen" "wind,wind up" "zieh auf";
    Start "start {}" "starte {}" "Starten" "start,turn on,switch on,run,power,crank"
        "start,schalt ein,schalt an,mach an,wirf an,werf an,lass an,kurbel an,kurbel,kurbl,stell an";
    Stop "stop {}" "stoppe {}" "Ausschalten" "stop,turn off,switch off,extinguish,put out,blow out,snuff,douse"
        "stopp,schalt aus,schalt ab,mach aus,losch,blas aus,pust aus,stell ab,halt an";
    Light "light {}" "zünde {} an" "Anzünden" "light,ignite,burn,kindle,strike,heat,warm,melt,thaw"
        "zund an,zund,entzund,verbrenn,brenn an,steck an,erhitz,erwarm,warm,schmelz,schmilz,tau auf,heiz,leucht,beleucht";
    Fill "fill {}" "fülle {}" "Füllen" "fill,refill,pour,fuel,refuel,water,drip" "full,befull,giess,schutt,tank,betank,schenk ein,traufel,traufl,tropf";
    Fix "repair {}" "repariere {}" "Reparieren" "repair,fix,mend,oil,grease,lubricate,loosen"
        "reparier,flick,ol,schmier,fett,locker,los";
    Clean "clean {}" "putze {}" "Putzen" "clean,wipe,rub,polish,dust,wash,brush,scrape"
        "putz,wisch,reib,polier,reinig,sauber,wasch,kratz,staub ab";
    Cut "cut {}" "schneide {}" "Schneiden" "cut,prune,trim,snip,slice,chop,clear" "schneid,zerschneid,stutz,kapp,durchtrenn,beschneid";
    Ring "ring {}" "läute {}" "Läuten" "ring,sound,call,phone,summon" "laut,klingel,klingl,schell,ruf an,telefonier,ruf";
    Knock "knock on {}" "klopfe an {}" "Klopfen" "knock,tap,rap,bang,pound,hammer" "klopf,poch,hammer";
    Touch "touch {}" "berühre {}" "Berühren" "touch,feel,pet,stroke,pat,hug,kiss,poke,wake"
        "beruhr,fass an,fuhl,tast,streichel,streichl,kraul,umarm,kuss,weck";
    Listen "listen to {}" "belausche {}" "Lauschen" "listen,hear" "lausch,belausch,horch,hor";
    Smell "smell {}" "beschnuppere {}" "Riechen" "smell,sniff" "riech,schnupper,beschnupper,schnuffel";
    Eat "taste {}" "koste {}" "Kosten" "taste,eat,drink,lick,sip,bite" "kost,iss,ess,trink,leck,schmeck,beiss";
    Wear "wear {}" "ziehe {} an" "Anziehen" "wear,put on,don,step into,slip on,slip into" "zieh an,trag,setz auf,zieh uber,schlupf";
    Sit "sit on {}" "setz dich auf {}" "Hinsetzen" "sit,lie,sleep,rest,nap" "setz,sitz,schlaf,ruh,leg hin,lieg";
    Break "break {}" "zerschlage {}" "Zerschlagen" "break,smash,hit,kick,attack,kill,destroy,punch,fight,tear,crack"
        "zerschlag,zerbrich,zerbrech,brich,schlag,tritt,tret,zerstor,tot,greif an,hau,zerreiss,mach kaputt,knack";
    Seal "seal {}" "verplombe {}" "Verplomben" "seal" "verplomb,plombier,versiegel,versiegl";
    Sign "sign {}" "unterschreibe {}" "Unterschreiben" "sign,write,fill in,fill out,stamp"
        "unterschreib,unterzeichn,schreib,full aus,trag ein,quittier,stempel,notier";
    Talk "talk to {}" "sprich {} an" "Reden" "talk,speak,greet,chat,hello,hi,say,answer,thank,good"
        "sprich,sprech,red,gruss,begruss,unterhalt,hallo,plauder,sag,antwort,dank,sprich an,sprech an,guten";
    Ask "ask {}" "frag {}" "Fragen" "ask,tell,question,inquire" "frag,befrag,erzahl,bitt,erkundig";
    Buy "buy {}" "kaufe {}" "Kaufen" "buy,purchase,pay,haggle,bargain" "feilsch,verhandel,verhandl,kauf,bezahl,zahl,erwirb,kauf ab";
    Dial "dial {}" "stelle {} ein" "Zahl einstellen" "dial,type,input,key,code" "stell ein,gib ein,geb ein,tipp,wahl,tipp ein,code";
    Play "play {}" "spiele {}" "Spielen" "play,perform,blow" "spiel,spiel ab,schlag an,musizier,blas";
    Decode "decode {}" "entschlüssle {}" "Entschlüsseln" "decode,decipher,decrypt,translate,solve"
        "entschlussl,entschlussel,entziffer,dekodier,decodier,dechiffrier,ubersetz,decode";
    Go "enter {}" "betritt {}" "Hineingehen"
        "go,walk,enter,climb,head,travel,goto,cross,follow,visit,crawl,step,swim,dive,wade,ride,get in,get into,get on,stand on,in,inside,come,return to"
        "geh,lauf,betritt,betret,kletter,steig,besteig,kriech,folg,besuch,renn,schwimm,tauch in,tauch ins,wat,fahr,uberquer,tritt ein,tret ein,rein,hinein,komm";
    Back "back" "zurück" "Zurück" "back,go back,leave,out,exit,outside,go out,go outside,get out"
        "zuruck,geh zuruck,raus,hinaus,verlass,geh raus,geh hinaus,kehr um";
    Wait "wait" "warte" "Warten" "wait,z,stand" "wart,z,steh";
    Frolic "sing" "singe" "Singen" "sing,dance,jump,shout,scream,yell,whistle,hum,pray,wave,xyzzy,plugh,cry,laugh,swear"
        "sing,tanz,spring,hupf,schrei,pfeif,summ,bet,wink,xyzzy,lach,fluch";
    Agree "yes" "ja" "Ja" "yes,no,ok,okay,bye,goodbye,sorry,thanks" "ja,nein,ok,okay,tschuss,wiedersehen,entschuldig";
    Inventory "inventory" "inventar" "Inventar" "inventory,i,inv,items,take inventory,gold" "inventar,i,inv,gepack,gold";
    Map "map" "karte" "Karte" "map,m" "karte,k,m,plan";
    Exits "exits" "ausgänge" "Ausgänge" "exits,ways,directions" "ausgang,richtung,wege";
    Quests "quests" "aufgaben" "Aufgaben" "quests,quest,goals,tasks,score,status,objectives"
        "aufgab,auftrag,quests,ziel,punkte,status";
    Hint "hint" "tipp" "Tipp" "hint,hints,clue,think,stuck" "hinweis,denk,denk nach,rat,tip";
    Help "help" "hilfe" "Hilfe" "help,commands,instructions,verbs,about" "hilf,befehl,anleitung";
    Undo "undo" "rückgängig" "Rückgängig" "undo,oops" "ruckgangig,undo,mach ruckgangig";
    Again "again" "nochmal" "Nochmal" "again,g,repeat" "nochmal,wiederhol,g";
    Erase "erase" "korrektur" "Löschen" "erase,reset" "korrektur,korrigier";
    Save "save" "speichern" "Speichern" "save" "speicher,sicher";
    Load "restore" "laden" "Laden" "restore" "lad";
    Quit "quit" "ende" "Beenden" "quit,q,menu,restart,settings" "ende,beend,q,menu,neustart,einstellung";
}

impl Verb {
    fn entry(self) -> &'static Entry {
        &VERBS[self as usize]
    }

    /// The verb that a story names by the first word of its English command.
    pub fn named(word: &str) -> Option<Self> {
        VERBS
            .iter()
            .find(|entry| entry.pattern[0].split(' ').next() == Some(word))
            .map(|entry| entry.verb)
    }

    /// Whether the verb is about the game and not part of it.
    pub fn is_meta(self) -> bool {
        self as usize >= Self::Inventory as usize
    }

    /// The first word of the verb's command.
    pub fn head(self, language: Language) -> String {
        language.of(&self.entry().pattern).split(' ').next().unwrap_or_default().to_owned()
    }

    pub fn command(self, object: Option<&Name>, language: Language) -> String {
        match object {
            Some(object) => self.command_about(&object.the(Case::Accusative), language),
            None => language.of(&self.entry().pattern).replace(" {}", ""),
        }
    }

    pub fn command_about(self, object: &str, language: Language) -> String {
        language.of(&self.entry().pattern).replace("{}", object)
    }

    /// The command that enters keys on a number lock, an instrument or a cipher.
    pub fn key_command(self, keys: &str, thing: &Name, language: Language) -> String {
        let (accusative, dative) = (thing.the(Case::Accusative), thing.the(Case::Dative));
        match self {
            Self::Decode => {
                language.fill("decode {} with {}", "entschlüssle {} mit {}", &[&accusative, keys])
            }
            Self::Play => language.fill("play {} on {}", "spiele {} auf {}", &[keys, &dative]),
            _ => language.fill("dial {} on {}", "wähle {} an {}", &[keys, &dative]),
        }
    }

    pub fn label(self, language: Language) -> String {
        capitalized(language.pick(&self.head(Language::English), self.entry().button))
    }
}
