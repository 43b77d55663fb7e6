"""Model-labelled English pairs, written as card/clue."""

import pytest

from hidden_code.words.judge import judge

FORMS = """
goose/geese tooth/teeth foot/feet child/children ox/oxen person/people knife/knives wolf/wolves
cactus/cacti go/went good/best bad/worse fly/flew swim/swam buy/bought think/thought spy/spies
run/running ice/icing box/boxes king/king's ninja/ninjas die/dying freeze/frozen big/biggest
woman/women leaf/leaves fall/fell strike/struck draw/drawn hero/heroes emoji/emojis
"""
DERIVATIVES = """
teach/teacher luck/unlucky gold/golden wood/wooden sun/sunny ice/icy fog/foggy hope/hopeless
care/careful dark/darkness friend/friendship child/childhood king/kingdom art/artist
music/musical music/musician magic/magician science/scientist piano/pianist act/actor
lion/lioness prince/princess pig/piglet duck/duckling book/booklet danger/dangerous hero/heroic
nation/national invent/invention decide/decision move/movement strong/strength long/length
high/height happy/happiness beauty/beautiful bake/bakery farm/farmer swim/swimmer dance/dancer
write/rewrite lock/unlock agree/disagree fool/foolish read/readable drink/drinkable wing/winged
egypt/egyptian china/chinese america/american canada/canadian france/french pirate/piracy
electric/electricity robot/robotic poison/poisonous mountain/mountainous history/historical
revolution/revolutionary death/dead circle/circular law/lawyer cat/catlike dog/doggy
hunt/hunter paint/painter mine/miner crime/criminal nature/natural slave/slavery free/freedom
able/ability rich/enrich terror/terrorism economy/economic water/watery star/starry
thief/thieves shake/shook ring/rang bite/bitten louse/lice fungus/fungi cloud/cloudless
ghost/ghostly witch/witchcraft sail/sailor pilot/copilot volcano/volcanic drama/dramatic
giant/giantess wizard/wizardry knight/knighthood shadow/shadowy diamond/diamonds explode/explosion
pollute/pollution compete/competition photograph/photographer sculpt/sculpture jewel/jeweler
wool/woolen silk/silken bank/banker spy/spying charge/recharge cold/coldness soldier/soldiering
tiger/tigress chemistry/chemist planet/planetary vampire/vampiric doctor/doctorate
"""
COMPOUNDS = """
moon/moonlight light/moonlight foot/football ball/football fire/firefly fish/starfish
rain/rainbow bow/rainbow sun/sunflower book/bookworm tooth/toothbrush cake/cupcake key/keyboard
water/waterfall man/batman horse/seahorse ship/spaceship sky/skyscraper house/lighthouse
cow/cowboy air/airport bed/bedroom egg/eggshell ear/earring eye/eyebrow pan/pancake
tea/teapot arm/armchair time/overtime ground/underground stairs/upstairs work/workout
hero/superhero phone/smartphone sport/sportsman news/newspaper bird/hummingbird fire/firefighter
ball/snowballs board/snowboarding back/backpack mother/grandmother cat/catfish net/network
war/warship pot/flowerpot dragon/dragonfly berry/strawberry hand/handsaw pipe/bagpipes
wave/microwave spider/spiderman ice/iceberg cycle/motorcycle line/online box/mailbox
boot/bootcamp fly/butterfly nut/peanut apple/pineapple sword/swordfish bell/bluebell
worm/earthworm stick/drumstick cat/bobcat bug/ladybug pack/wolfpack ring/ringmaster fall/pitfall
paper/sandpaper tail/ponytail snake/rattlesnake wood/woodpecker king/kingfisher bear/bearskin
ice/icebreaker ship/shipwreck cap/kneecap pen/penknife car/racecar tie/necktie bed/flowerbed
bar/crowbar bat/batmobile glass/spyglass rose/rosebud ant/anthill lion/lionheart pan/dustpan
"""
UNRELATED = """
car/carpet pet/carpet sea/season son/season corn/corner moth/mother page/rampage ram/rampage
ant/elephant ant/plant art/heart ear/bear ear/early pen/penguin cat/cattle cat/category
rat/pirate ring/string ring/spring king/viking ham/hammer bat/battle bat/battery man/mango
man/human pin/pineal cap/captain cap/capable bar/barn bar/bargain pan/panic pan/panther
flow/flower tow/tower show/shower numb/number butt/butter pup/puppet den/dentist
arm/armor part/party bus/busy tin/tiny count/country fair/fairy stud/study bell/belly
mess/message pill/pillow win/window wind/winter car/career car/cargo leg/legend end/legend
kit/kitchen hen/kitchen miss/mission pass/passion port/portion lot/lotion fact/factory
pat/patriot riot/patriot tar/target get/target now/snow rain/train
lock/block age/cabbage cab/cabbage ward/reward cent/recent cord/record lay/relay sent/present
even/evening her/herring bull/bullet wall/wallet ham/hamlet tab/table not/notice off/office
wit/witness fort/fortune tune/fortune mush/mushroom room/mushroom bud/budget do/donkey
key/donkey key/monkey monk/monkey ink/think sand/thousand pea/pearl tea/team star/start
cow/coward pig/pigeon bit/bitter sum/summer pep/pepper lad/ladder met/metal sign/design
son/person rest/forest cover/discover ease/disease apart/apartment pig/pigment new/news
cat/catalog cat/scatter rat/ration car/cartoon car/carbon pen/pencil pen/happen bat/combat
bat/acrobat ant/giant ant/antique band/husband bear/beard bell/rebellion cast/castle
chest/orchestra cod/code crow/crown dog/dogma drag/dragon ear/search fan/infant fin/muffin
fur/furnace gin/engine ham/hamster horn/thorn horn/hornet king/parking lamb/lambda lip/tulip
mail/female man/manager mole/molecule nail/snail net/planet net/magnet oil/toilet owl/bowl
pea/peasant pie/piece pin/spinach pit/hospital pool/liverpool port/important ram/program
rock/rocket rose/prose seal/conceal ship/worship sock/socket son/lesson spa/space star/mustard
table/vegetable tea/teacher tie/patient van/vanilla war/wardrobe wing/sewing ward/wizard
tick/ticket jack/jacket pupil/pup mint/badminton lead/plead cane/hurricane match/matcha pot/potion
past/pasta
"""


def pairs(text):
    return [pair.split("/") for pair in text.split()]


@pytest.mark.parametrize(("card", "clue"), pairs(FORMS + DERIVATIVES))
def test_forms_and_derivatives_are_doubtful_either_way_round(card, clue):
    assert judge("en", clue, [card]).grade == "doubtful"
    assert judge("en", card, [clue]).grade == "doubtful"


@pytest.mark.parametrize(("part", "compound"), pairs(COMPOUNDS))
def test_a_compound_and_its_part_are_doubtful(part, compound):
    assert judge("en", compound, [part]).grade == "doubtful"
    assert judge("en", part, [compound]).grade == "doubtful"


@pytest.mark.parametrize(("card", "clue"), pairs(UNRELATED))
def test_shared_letters_alone_are_fine(card, clue):
    assert judge("en", clue, [card]).grade == "fine"
    assert judge("en", card, [clue]).grade == "fine"
