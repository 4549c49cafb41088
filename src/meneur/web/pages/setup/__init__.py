"""The setup pages."""

from fastapi import APIRouter

router = APIRouter()
