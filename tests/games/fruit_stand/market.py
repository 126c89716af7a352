from hostkit.testing.memory import MemoryMatch


def market(prices="", changes="", secrets="", settings=None):
    tabs = {
        "Players": "Player,Garnets\nAnn,2\nBo,1\nCy,1\nDi,1",
        "Stalls": 'Player,Fruits\nAnn,"apple, grape"\nBo,"apple, apple"\nCy,"grape, melon"\nDi,"melon, melon"',
        "Prices": f"Round,Player,Fruit,Price\n{prices}",
        "Changes": f"Round,Player,Drop,Take\n{changes}",
        "Secrets": f"Round,Player,Fruit\n{secrets}",
    }
    return MemoryMatch("fruit-stand", tabs, settings)
